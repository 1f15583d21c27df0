import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** A file's lines, or none if it cannot be read. */
export function readSaved(file: string): string[] {
  try {
    return readFileSync(file, "utf8").split("\n").filter(Boolean);
  } catch {
    return [];
  }
}

/** With the flag "a", adds to the file, which is safe with two terminals open. */
export function save(file: string, lines: readonly string[], flag: "w" | "a"): void {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(file, `${lines.join("\n")}\n`, { flag, mode: 0o600 });
  } catch {
    // A read-only home must not stop the prompt. `doctor` reports it.
  }
}
