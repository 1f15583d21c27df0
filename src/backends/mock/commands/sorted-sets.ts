import { error, syntaxError } from "../protocol/errors.ts";
import { formatDouble, toDouble } from "../protocol/floats.ts";
import { toCount } from "../protocol/integers.ts";
import type { Reply } from "../protocol/reply.ts";
import type { Database } from "../store/database.ts";
import type { Ranked } from "../store/ranking.ts";
import { SortedSet } from "../store/sorted-set.ts";
import { pairs } from "./arguments.ts";
import type { Handler, Handlers } from "./handler.ts";
import { removeSpan, withScores } from "./sorted-ranges.ts";

const ADD_FLAG = /^(?:nx|xx|gt|lt|ch|incr)$/i;

export const sortedSetCommands: Handlers = {
  zadd: ({ db }, [key, ...words]) => addScores(db, key, words),
  zincrby: ({ db }, [key, ...words]) => addScores(db, key, ["incr", ...words]),
  zcard: ({ db }, [key]) => db.readAs(key, SortedSet).size,
  zscore: ({ db }, [key, member]) => scoreOf(db.readAs(key, SortedSet), member),

  zmscore({ db }, [key, ...members]) {
    const zset = db.readAs(key, SortedSet);
    return members.map((member) => scoreOf(zset, member));
  },

  zrem({ db }, [key, ...members]) {
    const zset = db.open(key, SortedSet);
    const removed = members.filter((member) => zset.delete(member)).length;
    if (removed > 0) db.update(key, zset);
    return removed;
  },

  zrank: rank({ reverse: false }),
  zrevrank: rank({ reverse: true }),
  zpopmin: pop({ reverse: false }),
  zpopmax: pop({ reverse: true }),
};

function scoreOf(zset: SortedSet, member: string): string | null {
  const score = zset.get(member);
  return score === undefined ? null : formatDouble(score);
}

export function addScores(db: Database, key: string, words: readonly string[]): Reply {
  const { flags, entries } = parseAdd(words);
  const zset = db.open(key, SortedSet);
  let added = 0;
  let updated = 0;
  let newScore: number | undefined;
  for (const [given, member] of entries) {
    const current = zset.get(member);
    if (flags.has(current === undefined ? "xx" : "nx")) continue;
    const score = flags.has("incr") && current !== undefined ? current + given : given;
    if (Number.isNaN(score)) throw error("resulting score is not a number (NaN)");
    if (current !== undefined && flags.has("gt") && score <= current) continue;
    if (current !== undefined && flags.has("lt") && score >= current) continue;
    newScore = score;
    if (score === current) continue;
    zset.set(member, score);
    if (current === undefined) added++;
    else updated++;
  }
  if (added + updated > 0) db.update(key, zset);
  if (flags.has("incr")) return newScore === undefined ? null : formatDouble(newScore);
  return flags.has("ch") ? added + updated : added;
}

function parseAdd(words: readonly string[]): { flags: Set<string>; entries: [number, string][] } {
  const start = words.findIndex((word) => !ADD_FLAG.test(word));
  if (start < 0 || (words.length - start) % 2 !== 0) throw syntaxError();
  const flags = new Set(words.slice(0, start).map((word) => word.toLowerCase()));
  const entries = pairs(words.slice(start), "zadd");
  if (flags.has("nx") && flags.has("xx")) {
    throw error("XX and NX options at the same time are not compatible");
  }
  if (["gt", "lt", "nx"].filter((flag) => flags.has(flag)).length > 1) {
    throw error("GT, LT, and/or NX options at the same time are not compatible");
  }
  if (flags.has("incr") && entries.length > 1) {
    throw error("INCR option supports a single increment-element pair");
  }
  return { flags, entries: entries.map(([score, member]) => [toDouble(score), member]) };
}

function rank({ reverse }: { reverse: boolean }): Handler {
  return ({ db }, args) => {
    const zset = db.readAs(args[0], SortedSet);
    const position = zset.rank(args[1]);
    if (position === undefined) return null;
    return reverse ? zset.size - 1 - position : position;
  };
}

function pop({ reverse }: { reverse: boolean }): Handler {
  return ({ db }, args) => {
    if (args.length > 2) throw syntaxError();
    const count = toCount(args.at(1) ?? "1");
    return withScores(popRanked(db, args[0], count, reverse));
  };
}

export function popRanked(db: Database, key: string, count: number, highest: boolean): Ranked[] {
  const popped = removeSpan(db, key, ({ size }) =>
    highest ? [Math.max(size - count, 0), size] : [0, count],
  );
  return highest ? popped.reverse() : popped;
}
