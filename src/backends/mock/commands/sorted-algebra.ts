import { error, syntaxError } from "../protocol/errors.ts";
import { toDouble } from "../protocol/floats.ts";
import { toCount, toIndex } from "../protocol/integers.ts";
import type { Database } from "../store/database.ts";
import { MemberSet } from "../store/member-set.ts";
import { precedes, type Ranked } from "../store/ranking.ts";
import { SortedSet } from "../store/sorted-set.ts";
import { asCollection } from "../store/value.ts";
import { oneOf, Options } from "./arguments.ts";
import type { Handler, Handlers } from "./handler.ts";
import { storeRanked, withScores } from "./sorted-ranges.ts";

interface Source {
  readonly members: SortedSet | MemberSet;
  weight: number;
}

interface Query {
  readonly sources: Source[];
  aggregate: (total: number, score: number) => number;
  withScores: boolean;
  limit: number;
}

type Combine = (query: Query) => Ranked[];

const WEIGHING = ["weights", "aggregate"];
const orZero = (score: number): number => (Number.isNaN(score) ? 0 : score);

const AGGREGATES = {
  sum: (total, score) => orZero(total + score),
  min: (total, score) => (score < total ? score : total),
  max: (total, score) => (score > total ? score : total),
} satisfies Record<string, Query["aggregate"]>;

/** A member of a plain set scores 1. */
const scoreIn = ({ members, weight }: Source, member: string): number =>
  Number(members.get(member)) * weight;

/** Redis adds scores in this order, which shows in their rounding. */
const smallestFirst = (sources: Source[]): Source[] =>
  sources.toSorted((a, b) => a.members.size - b.members.size);

const union: Combine = ({ sources, aggregate }) => {
  const totals = new Map<string, number>();
  for (const source of smallestFirst(sources)) {
    for (const member of source.members.keys()) {
      const score = orZero(scoreIn(source, member));
      totals.set(member, totals.has(member) ? aggregate(totals.get(member)!, score) : score);
    }
  }
  return Array.from(totals, ([member, score]) => ({ member, score }));
};

const intersection: Combine = ({ sources, aggregate }) => {
  const [first, ...rest] = smallestFirst(sources) as [Source, ...Source[]];
  return first.members
    .keys()
    .filter((member) => rest.every(({ members }) => members.has(member)))
    .map((member) => ({
      member,
      score: rest.reduce(
        (total, source) => aggregate(total, scoreIn(source, member)),
        orZero(scoreIn(first, member)),
      ),
    }));
};

const difference: Combine = ({ sources: [first, ...rest] }) =>
  first!.members
    .keys()
    .filter((member) => !rest.some(({ members }) => members.has(member)))
    .map((member) => ({ member, score: scoreIn(first!, member) }));

export const sortedAlgebraCommands: Handlers = {
  ...replyAndStore("zunion", union, WEIGHING),
  ...replyAndStore("zinter", intersection, WEIGHING),
  ...replyAndStore("zdiff", difference, []),

  zintercard({ db }, args) {
    const query = parseQuery(db, "zintercard", args, ["limit"]);
    return Math.min(intersection(query).length, query.limit || Infinity);
  },
};

function replyAndStore(name: string, combine: Combine, keywords: string[]): Handlers {
  const reply: Handler = ({ db }, args) => {
    const query = parseQuery(db, name, args, [...keywords, "withscores"]);
    const items = combine(query).sort((a, b) => (precedes(b)(a) ? -1 : 1));
    return query.withScores ? withScores(items) : items.map(({ member }) => member);
  };
  const store: Handler = ({ db }, [destination, ...args]) =>
    storeRanked(db, destination, combine(parseQuery(db, `${name}store`, args, keywords)));
  return { [name]: reply, [`${name}store`]: store };
}

function parseQuery(db: Database, name: string, args: readonly string[], allowed: string[]): Query {
  const keyCount = toIndex(args[0]!);
  if (keyCount < 1) throw error(`at least 1 input key is needed for '${name}' command`);
  if (keyCount >= args.length) throw syntaxError();
  const sources = args.slice(1, keyCount + 1).map((key): Source => {
    const value = db.read(key) ?? new SortedSet();
    const members = value instanceof MemberSet ? value : asCollection(value, SortedSet)!;
    return { members, weight: 1 };
  });
  const query: Query = { sources, aggregate: AGGREGATES.sum, withScores: false, limit: 0 };
  for (const options = new Options(args, keyCount + 1); options.remaining > 0;) {
    const keyword = oneOf(options.value(), allowed);
    if (keyword === "withscores") query.withScores = true;
    else if (keyword === "limit") query.limit = toCount(options.value(), "LIMIT can't be negative");
    else if (keyword === "aggregate") {
      query.aggregate = AGGREGATES[oneOf(options.value(), ["sum", "min", "max"])];
    } else {
      if (options.remaining < keyCount) throw syntaxError();
      for (const source of sources) {
        source.weight = toDouble(options.value(), "weight value is not a float");
      }
    }
  }
  return query;
}
