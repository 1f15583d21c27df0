import { error, syntaxError } from "../../protocol/errors.ts";
import { toDouble } from "../../protocol/floats.ts";
import { toIndex } from "../../protocol/integers.ts";
import type { Reply } from "../../protocol/reply.ts";
import type { Database } from "../../store/database.ts";
import type { Ranked } from "../../store/ranking.ts";
import { SortedSet } from "../../store/sorted-set.ts";
import { Options } from "../arguments.ts";
import type { Handler, Handlers } from "../handler.ts";
import { storeRanked } from "../sorted-ranges.ts";
import { type Found, placesWithin, type Shape } from "./area.ts";
import type { Point } from "./geohash.ts";
import { formatDistance, formatPoint, placeOf, readPoint, toUnit } from "./places.ts";

interface Search {
  readonly zset: SortedSet;
  readonly flags: Set<string>;
  from?: "member" | "point";
  /** Missing when it is a member of a key that does not exist. */
  centre?: Point;
  shape?: Shape & { readonly unit: number };
  count?: number;
  direction?: 1 | -1;
  destination?: string;
}

/** Reads an option that only some of the commands take, and says whether it did. */
type ReadOption = (search: Search, word: string, options: Options) => boolean;

const DETAILS: Record<string, (found: Found, unit: number) => Reply> = {
  withdist: ({ metres }, unit) => formatDistance(metres / unit),
  withhash: ({ score }) => Math.trunc(score),
  withcoord: ({ point }) => formatPoint(point),
};

const readStore: ReadOption = (search, word, options) => {
  if (word !== "store" && word !== "storedist") return false;
  search.destination = options.value();
  search.flags.delete("storedist");
  search.flags.add(word);
  return true;
};

const readArea: ReadOption = (search, word, options) => {
  const { from, shape, destination } = search;
  const { remaining } = options;
  if (word === "storedist" && destination !== undefined) search.flags.add(word);
  else if (word === "frommember" && from !== "point") readCentre(search, "member", options);
  else if (word === "fromlonlat" && remaining >= 2 && from !== "member")
    readCentre(search, "point", options);
  else if (word === "byradius" && remaining >= 2 && !shape?.isBox)
    search.shape = readCircle(options);
  else if (word === "bybox" && remaining >= 3 && shape?.isBox !== false)
    search.shape = readBox(options);
  else return false;
  return true;
};

export const geoSearchCommands: Handlers = {
  georadius: radius("point", readStore),
  georadius_ro: radius("point"),
  georadiusbymember: radius("member", readStore),
  georadiusbymember_ro: radius("member"),
  geosearch: ({ db }, args) => searchArea(db, args, "GEOSEARCH"),
  geosearchstore: ({ db }, [destination, ...args]) =>
    searchArea(db, args, "GEOSEARCHSTORE", destination),
};

function radius(from: "member" | "point", readOption?: ReadOption): Handler {
  return ({ db }, args) => {
    const search: Search = { zset: db.readAs(args[0], SortedSet), flags: new Set() };
    const options = new Options(args, 1);
    readCentre(search, from, options);
    if (search.centre) search.shape = readCircle(options);
    // With no key to find the member in, Redis does not look at the radius either.
    readOptions(
      search,
      search.centre ? options : new Options(args, 4),
      "STORE option in GEORADIUS",
      readOption,
    );
    return run(db, search);
  };
}

function searchArea(
  db: Database,
  args: readonly string[],
  name: string,
  destination?: string,
): Reply {
  const search: Search = { zset: db.readAs(args[0]!, SortedSet), flags: new Set(), destination };
  readOptions(search, new Options(args, 1), name, readArea);
  if (!search.from)
    throw error(`exactly one of FROMMEMBER or FROMLONLAT can be specified for ${name}`);
  if (!search.shape) throw error(`exactly one of BYRADIUS and BYBOX can be specified for ${name}`);
  return run(db, search);
}

function run(db: Database, search: Search): Reply {
  const { zset, flags, centre, shape, count, destination } = search;
  const takesAny = flags.has("any");
  if (takesAny && !count) throw error("the ANY argument requires COUNT argument");
  const within = centre && shape ? [...placesWithin(zset, centre, shape)] : [];
  const candidates = takesAny ? within.slice(0, count) : within;
  const direction = search.direction ?? (count && !takesAny ? 1 : 0);
  const found = candidates.sort((a, b) => direction * (a.metres - b.metres)).slice(0, count);
  if (destination !== undefined) {
    const byDistance = ({ member, metres }: Found): Ranked => ({
      member,
      score: metres / shape!.unit,
    });
    return storeRanked(db, destination, flags.has("storedist") ? found.map(byDistance) : found);
  }
  const details = Object.keys(DETAILS).filter((flag) => flags.has(flag));
  return found.map((one) =>
    details.length === 0
      ? one.member
      : [one.member, ...details.map((flag) => DETAILS[flag]!(one, shape!.unit))],
  );
}

function readOptions(
  search: Search,
  options: Options,
  storing: string,
  readOption?: ReadOption,
): void {
  while (options.remaining > 0) {
    const word = options.keyword();
    if (word === "any" || Object.hasOwn(DETAILS, word)) search.flags.add(word);
    else if (word === "asc" || word === "desc") search.direction = word === "asc" ? 1 : -1;
    else if (word === "count") {
      search.count = toIndex(options.value());
      if (search.count <= 0) throw error("COUNT must be > 0");
    } else if (!readOption?.(search, word, options)) throw syntaxError();
  }
  if (
    search.destination !== undefined &&
    !search.flags.isDisjointFrom(new Set(Object.keys(DETAILS)))
  ) {
    throw error(`${storing} is not compatible with WITHDIST, WITHHASH and WITHCOORD options`);
  }
}

function readCentre(search: Search, from: "member" | "point", options: Options): void {
  search.from = from;
  search.centre = from === "point" ? readPoint(options) : placeOf(search.zset, options.value());
  if (!search.centre && search.zset.size > 0) throw error("could not decode requested zset member");
}

function readCircle(options: Options): Search["shape"] {
  const length = toDouble(options.value(), "need numeric radius");
  if (length < 0) throw error("radius cannot be negative");
  const unit = toUnit(options.value());
  return { isBox: false, halfWidth: length * unit, halfHeight: length * unit, unit };
}

function readBox(options: Options): Search["shape"] {
  const width = toDouble(options.value(), "need numeric width");
  const height = toDouble(options.value(), "need numeric height");
  if (width < 0 || height < 0) throw error("height or width cannot be negative");
  const unit = toUnit(options.value());
  return { isBox: true, halfWidth: (width / 2) * unit, halfHeight: (height / 2) * unit, unit };
}
