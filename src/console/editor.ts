import { UserError } from "../text/message.ts";
import type { History } from "./history.ts";
import {
  cut,
  EMPTY_LINE,
  insert,
  isTooLong,
  type Line,
  lineOf,
  move,
  type Reach,
  REACHES,
  textOf,
} from "./line-editor.ts";

export interface Search {
  readonly text: string;
  readonly found: boolean;
}

/** The line being typed, and its way through the history. */
export class Editor {
  line = EMPTY_LINE;
  search: Search | undefined;
  readonly #history: History;
  /** The history's line on show, and what was being typed before it. */
  #recalled: { index: number; draft: Line } | undefined;
  #killed = "";

  constructor(history: History) {
    this.#history = history;
  }

  type(text: string): void {
    if (this.search) return this.#find(this.search.text + text, this.#index + 1);
    const line = insert(this.line, text);
    if (isTooLong(line)) throw new UserError("errors.longLine");
    this.line = line;
  }

  /** Empties the line, and gives what it held. */
  take(): string {
    const text = textOf(this.line);
    this.line = EMPTY_LINE;
    this.search = this.#recalled = undefined;
    return text;
  }

  move(reach: Reach): void {
    this.search = undefined;
    this.line = move(this.line, reach);
  }

  erase(reach: Reach): string {
    this.search = undefined;
    const { line, removed } = cut(this.line, reach);
    this.line = line;
    return removed;
  }

  backspace(): void {
    if (!this.search) return void this.erase(REACHES.characterBack);
    const shorter = cut(lineOf(this.search.text), REACHES.characterBack).line;
    this.#find(shorter.before, Infinity);
  }

  kill(reach: Reach): void {
    this.#killed = this.erase(reach) || this.#killed;
  }

  yank(): void {
    this.type(this.#killed);
  }

  recall(by: -1 | 1): void {
    this.search = undefined;
    const index = this.#index + by;
    if (index < this.#history.lines.length) return this.#show(index);
    this.line = this.#recalled?.draft ?? this.line;
    this.#recalled = undefined;
  }

  /** Starts a search, or goes on to an older match. */
  searchBack(): void {
    if (this.search) this.#find(this.search.text, this.#index);
    else this.search = { text: "", found: true };
  }

  get #index(): number {
    return this.#recalled?.index ?? this.#history.lines.length;
  }

  #find(text: string, end: number): void {
    const index = this.#history.find(text, end);
    this.search = { text, found: index >= 0 };
    this.#show(index);
  }

  #show(index: number): void {
    if (index < 0) return;
    this.#recalled = { index, draft: this.#recalled?.draft ?? this.line };
    this.line = lineOf(this.#history.lines[index]!);
  }
}
