import { createInterface } from "node:readline";
import { proposeRuns } from "../course/consent.ts";
import type { Words } from "../course/words.ts";
import type { RunSpec } from "../lab/protocol.ts";
import { UserError } from "../text/message.ts";
import { wrap } from "../text/wrap.ts";
import type { Options } from "./options.ts";
import { textColumns } from "./output.ts";
import { withProgress } from "./progress.ts";

async function agrees(question: string): Promise<boolean> {
  process.stderr.write(`${question} `);
  using lines = createInterface({ input: process.stdin });
  const { value = "" } = await lines[Symbol.asyncIterator]().next();
  return /^(?:y|yes|是)$/i.test(value.normalize("NFKC").trim());
}

/** The runs that may start. For a URL, it first says what they would use there, and asks. */
export async function consentedTo(
  specs: readonly RunSpec[],
  words: Words,
  { yes }: Options,
): Promise<readonly RunSpec[]> {
  if (specs[0]!.backend !== "url") return specs;
  const proposal = await withProgress((onProgress) => proposeRuns(specs, onProgress));
  const lines = proposal.text.flatMap((message) => wrap(words.tell(message), textColumns()));
  process.stderr.write(`${lines.join("\n")}\n\n`);
  if (yes) return proposal.specs;
  if (!process.stdin.isTTY || !process.stderr.isTTY) throw new UserError("remote.consent.needsYes");
  if (await agrees(words.say("remote.consent.question"))) return proposal.specs;
  throw new UserError("remote.consent.declined");
}
