import type { Words } from "../course/words.ts";

/** The flags of every command, as typed. */
export interface Options {
  readonly all?: boolean;
  readonly json?: boolean;
  readonly backend?: string;
  readonly seed?: string;
  readonly set?: readonly string[];
  readonly strategy?: string;
  readonly file?: string;
}

export type Handler = (words: Words, options: Options, argument?: string) => void | Promise<void>;
