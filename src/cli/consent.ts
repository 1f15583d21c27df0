import { proposeRuns } from "../course/consent.ts";
import type { Words } from "../course/words.ts";
import type { RunSpec } from "../lab/protocol.ts";
import { wrap } from "../text/wrap.ts";
import { confirm } from "./confirm.ts";
import type { Options } from "./options.ts";
import { textColumns } from "./output.ts";
import { withProgress } from "./progress-bar.ts";

/** The runs that may start. For a URL, it first says what they would use there, and asks. */
export async function consentedTo(
  specs: readonly RunSpec[],
  words: Words,
  options: Options,
): Promise<readonly RunSpec[]> {
  if (specs[0]!.backend !== "url") return specs;
  const proposal = await withProgress((onProgress) => proposeRuns(specs, onProgress));
  const lines = proposal.text.flatMap((message) => wrap(words.tell(message), textColumns()));
  process.stderr.write(`${lines.join("\n")}\n\n`);
  await confirm(words.say("remote.consent.question"), options, "remote.consent");
  return proposal.specs;
}
