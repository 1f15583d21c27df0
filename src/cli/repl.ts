import { createInterface } from "node:readline";
import { type Outcome, outcomeAsJson, runPiped } from "../console/piped.ts";
import { formatReplyTo } from "../console/reply.ts";
import { isLeaving } from "../console/session.ts";
import type { Settings } from "../course/settings.ts";
import type { Words } from "../course/words.ts";
import { stopAllChildren } from "../lab/child.ts";
import { ReplSession } from "../ui/repl/session.ts";
import { cleanUpOnSignals } from "./interrupts.ts";
import type { Options } from "./options.ts";
import { printJson, printLines, textColumns } from "./output.ts";
import { canShowScreen } from "./screen.ts";
import { settingsFrom } from "./settings.ts";

const COULD_NOT_TELL = 2;

/** Coaching goes to standard error, so that standard output holds replies alone. */
function printText(outcome: Outcome, session: ReplSession): void {
  if ("text" in outcome) return outcome.text.forEach((line) => printLines([line]));
  printLines(formatReplyTo(outcome.args, outcome.reply));
  const remark = session.coach.remark(outcome.args, outcome.rules, session.words());
  if (remark) process.stderr.write(`${remark}\n`);
}

async function readLines(words: Words, settings: Settings, json = false): Promise<void> {
  let printed: readonly string[] = [];
  let isOver = false;
  const session = new ReplSession(words, settings, {
    columns: textColumns,
    print: (lines) => (printed = lines),
    quit: () => (isOver = true),
  });
  cleanUpOnSignals(() => {});
  await session.run().result;
  const input = process.stdin.setEncoding("utf8");
  for await (const typed of createInterface({ input, crlfDelay: Infinity })) {
    const line = typed.trim();
    if (!line || line.startsWith("#")) continue;
    printed = [];
    const outcome = await runPiped(isLeaving(line) ? ":quit" : line, session);
    if ("lost" in outcome && outcome.lost) process.exitCode = COULD_NOT_TELL;
    const whole = "text" in outcome ? { text: [...printed, ...outcome.text] } : outcome;
    if (json) printJson(outcomeAsJson(whole));
    else printText(whole, session);
    if (isOver) break;
  }
  input.destroy();
}

async function holdTerminal(words: Words, settings: Settings): Promise<void> {
  const { openRepl } = await import("../ui/repl/app.tsx");
  const screen = openRepl(words, settings);
  cleanUpOnSignals(screen.unmount);
  await screen.waitUntilExit();
}

export default async function repl(words: Words, options: Options): Promise<void> {
  const settings = settingsFrom(options);
  try {
    if (canShowScreen(options)) await holdTerminal(words, settings);
    else await readLines(words, settings, options.json);
  } finally {
    await stopAllChildren();
  }
}
