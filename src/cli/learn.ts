import { findTarget } from "../course/lessons.ts";
import type { Words } from "../course/words.ts";
import type { Options } from "./options.ts";
import { canShowScreen, showScreen } from "./screen.ts";
import { settingsFrom } from "./settings.ts";

export default async function learn(words: Words, options: Options, name?: string): Promise<void> {
  const target = name === undefined ? undefined : findTarget(name);
  const settings = settingsFrom(options, target?.experiment);
  if (canShowScreen(options)) return showScreen(words, settings, target);
  const { default: print } = await (target ? import("./show.ts") : import("./list.ts"));
  print(words, options, name);
}
