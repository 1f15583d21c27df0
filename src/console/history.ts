import { join } from "node:path";
import { conceal } from "../lab/secrets.ts";
import { isTooLong, lineOf } from "./line-editor.ts";
import { readSaved, save } from "./saved.ts";

const KEPT_LINES = 1000;

/** The lines entered before, oldest first. One that holds a password is never among them. */
export class History {
  readonly lines: string[];
  readonly #file: string;

  constructor(folder: string) {
    this.#file = join(folder, "history");
    const saved = readSaved(this.#file);
    this.lines = saved.slice(-KEPT_LINES);
    if (saved.length > 2 * KEPT_LINES) save(this.#file, this.lines, "w");
  }

  add(line: string): void {
    if (line === this.lines.at(-1) || isTooLong(lineOf(line)) || conceal(line) !== line) return;
    this.lines.push(line);
    save(this.#file, [line], "a");
  }

  /** The place of the newest line before `end` that holds the text, or -1. */
  find(text: string, end: number): number {
    const wanted = text.toLowerCase();
    return this.lines.slice(0, end).findLastIndex((line) => line.toLowerCase().includes(wanted));
  }
}
