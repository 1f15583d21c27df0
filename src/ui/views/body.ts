import { dim } from "../../text/style.ts";
import type { Reach } from "../keys.ts";
import { placeOf, type State } from "../state/state.ts";
import type { Size } from "../widgets/box.ts";

const WIDEST_PROSE = 96;

/** What a page draws between the header and the prompt. */
export interface Body {
  readonly lines: readonly string[];
  readonly reach: Reach;
}

export type PageView = (state: State, size: Size) => Body;

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => line && ` ${line}`);
}

export function proseColumns({ columns }: Size): number {
  return Math.min(WIDEST_PROSE, columns - 2);
}

export function still(lines: readonly string[]): Body {
  return { lines, reach: { last: 0, isMenu: false } };
}

export function menu(lines: readonly string[], choices: number): Body {
  return { lines, reach: { last: choices - 1, isMenu: true } };
}

/** The part of a long text that the learner has scrolled to, and how much is left below it. */
export function scrolled(lines: readonly string[], state: State, { rows }: Size): Body {
  const last = Math.max(0, lines.length - rows);
  const first = Math.min(placeOf(state).position, last);
  const shown = lines.slice(first, first + rows);
  if (first < last) shown[rows - 1] = dim(state.words.say("ui.more", { count: last - first + 1 }));
  return { lines: indented(shown), reach: { last, isMenu: false } };
}

/** As many rows of a menu as fit, always including the chosen one. */
export function around(lines: readonly string[], chosen: number, rows: number): string[] {
  const first = Math.max(0, Math.min(lines.length - rows, chosen - Math.floor(rows / 2)));
  return lines.slice(first, first + rows);
}
