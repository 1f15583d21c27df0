import { syntaxError, wrongArity } from "../protocol/errors.ts";
import { toIndex } from "../protocol/integers.ts";

/** Reads a command's options in order. Running out of words is a syntax error. */
export class Options {
  readonly #words: readonly string[];
  #next: number;

  constructor(words: readonly string[], start: number) {
    this.#words = words;
    this.#next = start;
  }

  get remaining(): number {
    return this.#words.length - this.#next;
  }

  value(): string {
    const word = this.#words[this.#next++];
    if (word === undefined) throw syntaxError();
    return word;
  }

  keyword(): string {
    return this.value().toLowerCase();
  }
}

export function oneOf<const Choice extends string>(
  word: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((candidate) => candidate === word.toLowerCase());
  if (choice === undefined) throw syntaxError();
  return choice;
}

/** Redis quotes a word in an error as C would print it. */
export const untilNul = (word: string): string => word.split("\0")[0]!;

export function pairs(words: readonly string[], command: string): [string, string][] {
  if (words.length % 2 !== 0) throw wrongArity(command);
  return Array.from({ length: words.length / 2 }, (_, at) => [words[2 * at]!, words[2 * at + 1]!]);
}

/** From `start` up to but not including `end`, which is never the smaller. */
export type Span = [start: number, end: number];

/** Inclusive positions, negative from the end, as LRANGE and ZRANGE take them. */
export function parseRange(first: string, last: string): (size: number) => Span {
  const from = toIndex(first);
  const to = toIndex(last);
  return (size) => {
    const start = Math.max(from < 0 ? size + from : from, 0);
    const end = Math.min((to < 0 ? size + to : to) + 1, size);
    return start < end ? [start, end] : [0, 0];
  };
}

/** The same for GETRANGE and BITCOUNT, where an end before the string means its first byte. */
export function stringSpan(first: number, last: number, length: number): Span {
  if (first < 0 && last < 0 && first > last) return [0, 0];
  const resolve = (index: number): number => Math.max(index < 0 ? length + index : index, 0);
  const start = resolve(first);
  const end = Math.min(resolve(last) + 1, length);
  return start < end ? [start, end] : [0, 0];
}
