import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chooseName } from "../text/choose.ts";
import { homeFolder } from "./home.ts";

export const LANGUAGES = ["en", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];

const FILE_NAME = "language";

/** Also takes a locale, such as zh-CN or en_US.UTF-8. */
export function parseLanguage(text: string): Language {
  return chooseName("language", text.split(/[-_.]/)[0]!, LANGUAGES);
}

/** The language last chosen, or else the locale's. */
export function preferredLanguage(): Language {
  try {
    return parseLanguage(readFileSync(join(homeFolder(), FILE_NAME), "utf8"));
  } catch {
    const { LC_ALL, LC_MESSAGES, LANG } = process.env;
    return (LC_ALL || LC_MESSAGES || LANG)?.startsWith("zh") ? "zh" : "en";
  }
}

export function rememberLanguage(language: Language): void {
  try {
    mkdirSync(homeFolder(), { recursive: true, mode: 0o700 });
    writeFileSync(join(homeFolder(), FILE_NAME), `${language}\n`);
  } catch {
    // A read-only home must not stop a lesson. `doctor` reports it.
  }
}
