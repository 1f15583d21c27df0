import { word, type Arg } from "./args.ts";

/** How a command adds elements to a collection. */
export interface Adder {
  /** How many elements these arguments offer. */
  readonly offered: (args: readonly Arg[]) => number;
  /** What its reply counts: the new elements, the whole collection, or nothing reliable. */
  readonly reply: "added" | "length" | "none";
}

const ZADD_OPTIONS = new Set(["nx", "xx", "gt", "lt", "ch", "incr"]);

const each = (size: number) => (args: readonly Arg[]) => Math.floor((args.length - 1) / size);

function scoredMembers(args: readonly Arg[]): number {
  let first = 1;
  while (ZADD_OPTIONS.has(word(args[first]))) first++;
  return Math.floor((args.length - first) / 2);
}

const ADDERS = new Map<string, Adder>([
  ["hset", { offered: each(2), reply: "added" }],
  ["hsetnx", { offered: each(2), reply: "added" }],
  ["hmset", { offered: each(2), reply: "none" }],
  ["sadd", { offered: each(1), reply: "added" }],
  ["zadd", { offered: scoredMembers, reply: "added" }],
  ["geoadd", { offered: each(3), reply: "added" }],
  ["lpush", { offered: each(1), reply: "length" }],
  ["rpush", { offered: each(1), reply: "length" }],
]);

export function adderOf(name: string): Adder | undefined {
  return ADDERS.get(name);
}

/** With CH or INCR, the reply of ZADD and GEOADD no longer counts new members. */
export function replyCountsChanges(name: string, args: readonly Arg[]): boolean {
  if (name !== "zadd" && name !== "geoadd") return false;
  return args.slice(1, 5).some((arg) => word(arg) === "ch" || word(arg) === "incr");
}
