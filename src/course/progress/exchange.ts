import { readFileSync, statSync } from "node:fs";
import * as z from "zod/mini";
import { UserError } from "../../text/message.ts";
import { FORMAT_VERSION, type Mark, MARK_KINDS } from "./marks.ts";

const FORMAT = "cachedrill-progress";
const LARGEST_MB = 10;

const Name = z.string().check(z.maxLength(200));
const Header = z.object({ format: z.literal(FORMAT), version: z.int().check(z.minimum(1)) });
const Body = z.object({
  marks: z.array(
    z.object({
      kind: z.enum(MARK_KINDS),
      key: Name,
      value: Name,
      at: z.iso.datetime({ offset: true }),
    }),
  ),
});

export function exportText(marks: readonly Mark[]): string {
  return `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, marks }, null, 2)}\n`;
}

function parseJson(file: string): unknown {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UserError("errors.noFile", { file });
  if (stats.size > LARGEST_MB * 2 ** 20) {
    throw new UserError("progress.tooLarge", { file, megabytes: LARGEST_MB });
  }
  const text = new TextDecoder().decode(readFileSync(file));
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UserError("progress.notJson", { file, detail: (error as Error).message });
  }
}

export function readExport(file: string): Mark[] {
  const json = parseJson(file);
  const header = Header.safeParse(json);
  if (!header.success) throw new UserError("progress.notExport", { file });
  if (header.data.version > FORMAT_VERSION) throw new UserError("progress.newerExport", { file });
  const body = Body.safeParse(json);
  if (!body.success) {
    throw new UserError("progress.badExport", {
      file,
      place: z.core.toDotPath(body.error.issues[0]!.path),
    });
  }
  // Times are compared as text, so they must all be spelled alike.
  return body.data.marks.map((mark) => ({ ...mark, at: new Date(mark.at).toISOString() }));
}
