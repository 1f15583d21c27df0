import type { Values } from "../text/message.ts";
import type { Style } from "../text/style.ts";
import { wrap } from "../text/wrap.ts";

/** The words of one language. */
export interface Speaker {
  has(id: string): boolean;
  say(id: string, values?: Values): string;
}

/** A line of output, not yet wrapped to a width. */
export interface Output {
  readonly text: string;
  readonly style: Style;
}

export function wrapOutput(lines: readonly Output[], columns: number): string[] {
  return lines.flatMap(({ text, style }) => wrap(text, columns, style));
}
