import { error, lacks, syntaxError } from "../protocol/errors.ts";
import { formatDouble, tryLooseDouble } from "../protocol/floats.ts";
import { toIndex } from "../protocol/integers.ts";
import type { Database } from "../store/database.ts";
import type { Ranked } from "../store/ranking.ts";
import { SortedSet } from "../store/sorted-set.ts";
import { Options, parseRange, type Span } from "./arguments.ts";
import type { Args, Handler, Handlers } from "./handler.ts";

/** Picks ranks, counted from the lowest score. */
type Select = (zset: SortedSet) => Span;

interface Query {
  by?: keyof typeof SELECTORS | "rank";
  stores?: boolean;
  reverse?: boolean;
  withScores?: boolean;
  offset: number;
  /** Negative for no limit. */
  limit: number;
}

const SELECTORS = { score: selectScores, lex: selectNames };

export const sortedRangeCommands: Handlers = {
  zrange: range({}),
  zrevrange: range({ by: "rank", reverse: true }),
  zrangebyscore: range({ by: "score", reverse: false }),
  zrevrangebyscore: range({ by: "score", reverse: true }),
  zrangebylex: range({ by: "lex", reverse: false }),
  zrevrangebylex: range({ by: "lex", reverse: true }),
  zcount: count(selectScores),
  zlexcount: count(selectNames),

  zrangestore: ({ db }, [destination, ...args]) =>
    storeRanked(db, destination, readRange(db, args, parseQuery(args, { stores: true }))),

  zremrangebyscore: ({ db }, [key, min, max]) => removeSpan(db, key, selectScores(min, max)).length,
  zremrangebylex: ({ db }, [key, min, max]) => removeSpan(db, key, selectNames(min, max)).length,

  zremrangebyrank: ({ db }, [key, first, last]) =>
    removeSpan(db, key, selectRanks(first, last, false)).length,
};

export function removeSpan(db: Database, key: string, select: Select): Ranked[] {
  const zset = db.open(key, SortedSet);
  const removed = zset.slice(...select(zset));
  for (const { member } of removed) zset.delete(member);
  if (removed.length > 0) db.update(key, zset);
  return removed;
}

export function withScores(items: readonly Ranked[]): string[] {
  return items.flatMap(({ member, score }) => [member, formatDouble(score)]);
}

export function storeRanked(db: Database, key: string, items: readonly Ranked[]): number {
  const zset = new SortedSet();
  for (const { member, score } of items) zset.set(member, score);
  db.replace(key, zset);
  return zset.size;
}

function count(selector: (min: string, max: string) => Select): Handler {
  return ({ db }, [key, min, max]) => {
    const [start, end] = selector(min, max)(db.readAs(key, SortedSet));
    return end - start;
  };
}

/** The older commands are ZRANGE with some of its options fixed. */
function range(fixed: Partial<Query>): Handler {
  return ({ db }, args) => {
    const query = parseQuery(args, fixed);
    const items = readRange(db, args, query);
    return query.withScores ? withScores(items) : items.map(({ member }) => member);
  };
}

function readRange(db: Database, args: readonly string[], query: Query): Ranked[] {
  const [key, from, to] = args as Args;
  const { by = "rank", reverse = false } = query;
  const select =
    by === "rank"
      ? selectRanks(from, to, reverse)
      : limited(reverse ? SELECTORS[by](to, from) : SELECTORS[by](from, to), query);
  const zset = db.readAs(key, SortedSet);
  const items = zset.slice(...select(zset));
  return reverse ? items.reverse() : items;
}

function parseQuery(args: readonly string[], fixed: Partial<Query>): Query {
  const query: Query = { offset: 0, limit: -1, ...fixed };
  for (const options = new Options(args, 3); options.remaining > 0;) {
    const word = options.keyword();
    if (word === "withscores" && !query.stores) query.withScores = true;
    else if (word === "rev" && query.reverse === undefined) query.reverse = true;
    else if (word === "byscore" && !query.by) query.by = "score";
    else if (word === "bylex" && !query.by) query.by = "lex";
    else if (word === "limit" && options.remaining >= 2) {
      query.offset = toIndex(options.value());
      query.limit = toIndex(options.value());
    } else throw syntaxError();
  }
  if (query.limit !== -1 && (query.by ?? "rank") === "rank") {
    throw error(
      "syntax error, LIMIT is only supported in combination with either BYSCORE or BYLEX",
    );
  }
  if (query.withScores && query.by === "lex") {
    throw error("syntax error, WITHSCORES not supported in combination with BYLEX");
  }
  return query;
}

function selectRanks(first: string, last: string, reverse: boolean): Select {
  const resolve = parseRange(first, last);
  return ({ size }) => {
    const [start, end] = resolve(size);
    return reverse ? [size - end, size - start] : [start, end];
  };
}

function selectScores(minText: string, maxText: string): Select {
  const min = parseBound(minText);
  const max = parseBound(maxText);
  return (zset) => {
    const start = zset.countBelow(min.score, min.exclusive);
    return [start, Math.max(start, zset.countBelow(max.score, !max.exclusive))];
  };
}

function parseBound(text: string): { score: number; exclusive: boolean } {
  const exclusive = text.startsWith("(");
  const score = tryLooseDouble(text.slice(exclusive ? 1 : 0));
  if (score === undefined) throw error("min or max is not a float");
  return { score, exclusive };
}

function selectNames(min: string, max: string): Select {
  if (![min, max].every((bound) => /^(?:[[(]|[+-](?:\0|$))/.test(bound))) {
    throw error("min or max not valid string range item");
  }
  return (zset) => {
    const start = rankOfName(zset, min, "(");
    return [start, Math.max(start, rankOfName(zset, max, "["))];
  };
}

/** A bound with the bracket `passing` lies just after the member that it names. */
function rankOfName(zset: SortedSet, bound: string, passing: "(" | "["): number {
  if (bound[0] === "-" || zset.size === 0) return 0;
  if (bound[0] === "+") return zset.size;
  if (
    zset.countBelow(zset.valueAt(0), false) > 0 ||
    zset.countBelow(zset.valueAt(0), true) < zset.size
  ) {
    throw lacks("lex ranges over unequal scores, whose result Redis leaves unspecified");
  }
  return zset.countNamedBelow(bound.slice(1), bound[0] === passing);
}

function limited(select: Select, { offset, limit, reverse }: Query): Select {
  return (zset) => {
    const [start, end] = select(zset);
    if (offset < 0 || offset >= end - start) return [0, 0];
    const length = Math.min(end - start - offset, limit < 0 ? Infinity : limit);
    const first = reverse ? end - offset - length : start + offset;
    return [first, first + length];
  };
}
