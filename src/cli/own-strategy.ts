import { statSync } from "node:fs";
import { resolve } from "node:path";
import { UserError } from "../text/message.ts";
import type { Options } from "./options.ts";

/** What `--file` puts in place of a built-in strategy. */
export function ownStrategy({
  file,
  strategy,
}: Options): { strategy: string; file: string } | undefined {
  if (file === undefined) return undefined;
  if (strategy !== undefined) throw new UserError("errors.strategyAndFile");
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new UserError("errors.noFile", { file });
  return { strategy: file, file: resolve(file) };
}
