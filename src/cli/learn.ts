import { findTarget } from "../course/lessons.ts";
import type { Words } from "../course/words.ts";
import { stopAllRuns } from "../lab/run.ts";
import { cleanUpOnSignals } from "./interrupts.ts";
import type { Options } from "./options.ts";
import { settingsFrom } from "./settings.ts";

export default async function learn(words: Words, options: Options, name?: string): Promise<void> {
  const target = name === undefined ? undefined : findTarget(name);
  const settings = settingsFrom(options, target?.experiment);
  if (options.json || !process.stdin.isTTY || !process.stdout.isTTY) {
    const { default: print } = await (target ? import("./show.ts") : import("./list.ts"));
    return print(words, options, name);
  }

  const { openScreen } = await import("../ui/app.tsx");
  const screen = openScreen(words, settings, target);
  cleanUpOnSignals(screen.unmount);
  try {
    await screen.waitUntilExit();
  } finally {
    await stopAllRuns();
  }
}
