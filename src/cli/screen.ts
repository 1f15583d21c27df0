import type { Target } from "../course/lessons.ts";
import type { Settings } from "../course/settings.ts";
import type { Words } from "../course/words.ts";
import { stopAllChildren } from "../lab/child.ts";
import type { Store } from "../ui/state/store.ts";
import { cleanUpOnSignals } from "./interrupts.ts";
import type { Options } from "./options.ts";

export function canShowScreen({ json }: Options): boolean {
  return !json && process.stdin.isTTY && process.stdout.isTTY;
}

/** Holds the terminal until the learner leaves. `begin` may open another page than the usual. */
export async function showScreen(
  words: Words,
  settings: Settings,
  target?: Target,
  begin?: (store: Store) => void,
): Promise<void> {
  const { openScreen } = await import("../ui/app.tsx");
  const screen = openScreen(words, settings, target, begin);
  cleanUpOnSignals(screen.unmount);
  try {
    await screen.waitUntilExit();
  } finally {
    await stopAllChildren();
  }
}
