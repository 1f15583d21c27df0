import type { Words } from "../course/words.ts";

/** The flags of every command, as typed. */
export interface Options {
  readonly all?: boolean;
  readonly write?: boolean;
  readonly yes?: boolean;
  readonly cacert?: string;
  readonly cert?: string;
  readonly key?: string;
  readonly seeds?: string;
  readonly json?: boolean;
  readonly backend?: string;
  readonly seed?: string;
  readonly set?: readonly string[];
  readonly strategy?: string;
  readonly file?: string;
}

export type Handler = (words: Words, options: Options, ...args: string[]) => void | Promise<void>;
