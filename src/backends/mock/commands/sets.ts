import { error, syntaxError } from "../protocol/errors.ts";
import { toCount, toPositive } from "../protocol/integers.ts";
import { onSets } from "../stock/adapter.ts";
import type { Database } from "../store/database.ts";
import { MemberSet } from "../store/member-set.ts";
import { oneOf, Options } from "./arguments.ts";
import type { Handler, Handlers } from "./handler.ts";
import { drawDistinct } from "./random-members.ts";

type Combine = (sets: MemberSet[]) => string[];

const REBUILD_RATIO = 5;

const union: Combine = (sets) => onSets("sunion", sets);
const difference: Combine = (sets) => onSets("sdiff", sets);
const intersection: Combine = (sets) => {
  const smallest = sets.reduce((least, set) => (set.size < least.size ? set : least));
  return smallest.keys().filter((member) => sets.every((set) => set.has(member)));
};

export const setCommands: Handlers = {
  sadd: stockWrite("sadd"),
  srem: stockWrite("srem"),
  scard: stockRead("scard"),
  sismember: stockRead("sismember"),
  smismember: stockRead("smismember"),
  smembers: stockRead("smembers"),
  sunion: ({ db }, keys) => union(readSets(db, keys)),
  sdiff: ({ db }, keys) => difference(readSets(db, keys)),
  sinter: ({ db }, keys) => intersection(readSets(db, keys)),
  sunionstore: storeResult(union),
  sdiffstore: storeResult(difference),
  sinterstore: storeResult(intersection),

  smove({ db }, [from, to, member]) {
    const source = db.open(from, MemberSet);
    if (source.size === 0) return 0;
    const destination = db.open(to, MemberSet);
    if (from === to || !source.has(member)) return Number(source.has(member));
    source.delete(member);
    db.update(from, source);
    if (!destination.has(member)) {
      destination.add(member);
      db.update(to, destination);
    }
    return 1;
  },

  spop(session, args) {
    if (args.length > 2) throw syntaxError();
    const [key] = args;
    const count = toCount(args.at(1) ?? "1");
    const set = session.db.open(key, MemberSet);
    const members = drawDistinct(set, count, session.instance.host.random);
    // Asked for the whole set, Redis reads it first, which counts as a hit.
    if (args.length === 2 && set.size > 0 && count >= set.size) session.db.read(key);
    for (const member of members) set.delete(member);
    // When few members are left, Redis moves them to a new set, which may be packed again.
    const isRebuilt = set.size * REBUILD_RATIO <= count;
    if (members.length > 0) session.db.update(key, isRebuilt ? setOf(set.keys()) : set);
    session.logAs(["srem", key, ...members]);
    return args.length === 2 ? members : (members[0] ?? null);
  },

  sintercard({ db }, args) {
    const keyCount = toPositive(args[0], "numkeys should be greater than 0");
    if (keyCount >= args.length) throw error("Number of keys can't be greater than number of args");
    let limit = 0;
    for (const options = new Options(args, keyCount + 1); options.remaining > 0;) {
      oneOf(options.value(), ["limit"]);
      limit = toCount(options.value(), "LIMIT can't be negative");
    }
    const { length } = intersection(readSets(db, args.slice(1, keyCount + 1)));
    return Math.min(length, limit || Infinity);
  },
};

function stockRead(name: "scard" | "sismember" | "smismember" | "smembers"): Handler {
  return ({ db }, [key, ...members]) => onSets(name, readSets(db, [key]), members);
}

function stockWrite(name: "sadd" | "srem"): Handler {
  return ({ db }, [key, ...members]) => {
    const set = db.open(key, MemberSet);
    const changed = onSets(name, [set], members);
    if (changed > 0) db.update(key, set);
    return changed;
  };
}

function readSets(db: Database, keys: readonly string[]): MemberSet[] {
  return keys.map((key) => db.readAs(key, MemberSet));
}

function setOf(members: readonly string[]): MemberSet {
  const set = new MemberSet();
  for (const member of members) set.add(member);
  return set;
}

/** When the other sets are small, Redis subtracts from a copy of the first, which keeps its encoding. */
function copiesFirst(sets: readonly MemberSet[]): boolean {
  const sizes = sets.map(({ size }) => size).filter((size) => size > 0);
  return (
    Math.floor((sets[0]!.size * sizes.length) / 2) > sizes.reduce((sum, size) => sum + size, 0)
  );
}

function storeResult(combine: Combine): Handler {
  return ({ db }, [destination, ...keys]) => {
    const sets = readSets(db, keys);
    const result = setOf(combine(sets));
    if (combine === difference && copiesFirst(sets) && !setOf(sets[0]!.keys()).packed)
      result.unpack();
    db.replace(destination, result);
    return result.size;
  };
}
