import { error, lacks, syntaxError } from "../protocol/errors.ts";
import { formatDouble, tryDouble } from "../protocol/floats.ts";
import { toIndex } from "../protocol/integers.ts";
import type { Database } from "../store/database.ts";
import type { Ranked } from "../store/ranking.ts";
import { SortedSet } from "../store/sorted-set.ts";
import { Options, parseRange, type Span } from "./arguments.ts";
import type { Handler, Handlers } from "./handler.ts";

/** Picks ranks, counted from the lowest score. */
type Select = (zset: SortedSet) => Span;

interface Query {
  byScore?: boolean;
  reverse?: boolean;
  withScores?: boolean;
  offset: number;
  /** Negative for no limit. */
  limit: number;
}

export const sortedRangeCommands: Handlers = {
  zrange: range({}),
  zrevrange: range({ byScore: false, reverse: true }),
  zrangebyscore: range({ byScore: true, reverse: false }),
  zrevrangebyscore: range({ byScore: true, reverse: true }),

  zcount({ db }, [key, min, max]) {
    const select = selectScores(min, max);
    const [start, end] = select(db.readAs(key, SortedSet));
    return end - start;
  },

  zremrangebyscore: ({ db }, [key, min, max]) => removeSpan(db, key, selectScores(min, max)).length,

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

/** The older commands are ZRANGE with some of its options fixed. */
function range(fixed: Partial<Query>): Handler {
  return ({ db }, args) => {
    const [key, from, to] = args;
    const query = parseQuery(new Options(args, 3), fixed);
    const select = query.byScore
      ? limited(query.reverse ? selectScores(to, from) : selectScores(from, to), query)
      : selectRanks(from, to, query.reverse ?? false);
    const zset = db.readAs(key, SortedSet);
    const items = zset.slice(...select(zset));
    if (query.reverse) items.reverse();
    return query.withScores ? withScores(items) : items.map(({ member }) => member);
  };
}

function parseQuery(options: Options, fixed: Partial<Query>): Query {
  const query: Query = { offset: 0, limit: -1, ...fixed };
  while (options.remaining > 0) {
    const word = options.keyword();
    if (word === "withscores") query.withScores = true;
    else if (word === "rev" && query.reverse === undefined) query.reverse = true;
    else if (word === "byscore" && query.byScore === undefined) query.byScore = true;
    else if (word === "bylex" && query.byScore === undefined) throw lacks("ZRANGE BYLEX");
    else if (word === "limit" && options.remaining >= 2) {
      query.offset = toIndex(options.value());
      query.limit = toIndex(options.value());
    } else throw syntaxError();
  }
  if (query.limit !== -1 && !query.byScore) {
    throw error(
      "syntax error, LIMIT is only supported in combination with either BYSCORE or BYLEX",
    );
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
  // Redis reads a bound more loosely than a score: up to a NUL, and nothing at all is zero.
  const number = text.slice(exclusive ? 1 : 0).split("\0")[0]!;
  const score = number === "" ? 0 : tryDouble(number.replace(/^[ \t-\r]+/, ""));
  if (score === undefined) throw error("min or max is not a float");
  return { score, exclusive };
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
