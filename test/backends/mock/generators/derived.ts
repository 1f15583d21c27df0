// The types that Redis builds on strings and sorted sets, and the commands that copy any type.
import * as fc from "fast-check";
import * as w from "./words.ts";

const { any, each, integer, key, keyword, maybe, pick, small, some, stringKey, weighted, words } =
  w;

const database = pick("0", "1", "1", "16", "4294967296");
const sketchKey = weighted(pick("sparse", "dense", "new-sketch"), pick("s", "h", "absent"));

const degrees = (limit) =>
  fc.noBias(fc.integer({ min: -limit * 1e4, max: limit * 1e4 })).map((n) => `${n / 1e4}`);
const point = fc.oneof(
  words(degrees(180), degrees(86)),
  words(degrees(2), degrees(2)),
  words(pick("180", "-180", "0", "181", "inf"), pick("85.05112878", "-85.05112878", "0")),
);
const geoKey = weighted(pick("geo"), pick("s", "absent"));
const place = pick("a", "b", "c", "p1", "p2", "absent");
const unit = weighted(keyword("km", "km", "mi"), keyword("m", "ft", "yd"));
const length = fc.oneof(
  pick("0", "-0", "30", "150", "400", "-1", "40000"),
  fc.nat(9000).map(String),
);
const circle = words(length, unit);
const searchOptions = any(
  keyword("withdist", "withhash", "withcoord", "asc", "desc", "any"),
  words(keyword("count"), small, maybe("any")),
);
// Distances are stored where nothing reads them: their last digit depends on the maths library.
const storing = maybe(pick(["store", "found"], ["STOREDIST", "distances"]));
const centre = fc.oneof(words(keyword("frommember"), place), words(keyword("fromlonlat"), point));
const shape = fc.oneof(words(keyword("byradius"), circle), words(keyword("bybox"), length, circle));
const area = weighted(words(centre, shape), words(any(centre, shape)));

const sortOptions = any(
  keyword("asc", "desc", "alpha"),
  words(keyword("get"), pick("#", "weight:*", "row:*->f", "*", "*->b", "row:*->", "plain")),
);
const sortLimit = maybe(keyword("limit"), small, small);
const weights = words(keyword("by"), pick("weight:*", "row:*->f", "#*"));
// A set has no order to keep, and Redis leaves ties open among weights compared as text.
const sortQuery = fc.oneof(
  words(key, sortOptions, sortLimit),
  words(key, weights, maybe("desc"), sortLimit, maybe("get", "weight:*")),
  words("letters", weights, sortOptions),
  words(pick("letters", "lex"), "by", "nosort", sortOptions, sortLimit),
);

export const DERIVED_SPOILABLE = {
  touch: words(some(key)),
  copy: words(key, key, any(keyword("replace"), words(keyword("db"), database))),
  move: words(key, database),
  swapdb: words(database, database),
  "object|encoding": words(key),
  bitpos: words(
    stringKey,
    pick("0", "1"),
    maybe(integer, maybe(integer, maybe(keyword("byte", "bit")))),
  ),
  bitop: words(keyword("and", "or", "xor", "not"), stringKey, some(stringKey)),
  pfadd: words(sketchKey, any(w.value)),
  ...each("pfcount pfmerge", words(some(sketchKey))),
  geoadd: words(geoKey, any(keyword("nx", "xx", "ch")), some(words(point, pick("a", "b", "c")))),
  ...each("geopos geohash", words(geoKey, any(place))),
  geodist: words(geoKey, place, place, maybe(unit)),
  ...each("georadius georadius_ro", words(geoKey, point, circle, searchOptions, storing)),
  ...each(
    "georadiusbymember georadiusbymember_ro",
    words(geoKey, place, circle, searchOptions, storing),
  ),
  geosearch: words(geoKey, area, searchOptions),
};

export const DERIVED_EXACT = {
  ...each(
    "sort sort_ro",
    fc.oneof(
      words(
        sortQuery,
        weighted(maybe(keyword("store"), key), pick("x", "get", ["limit", "1", "x"])),
      ),
      words(w.setKey, "by", "nosort", sortOptions, "store", key),
    ),
  ),
  geosearchstore: fc.oneof(
    words("found", geoKey, area, searchOptions),
    words("distances", geoKey, area, "storedist"),
  ),
};

const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const DERIVED_FIXTURE = [
  ["pfadd", "sparse", "a", "b", "c"],
  ["set", "dense", "HYLL".padEnd(12_304, "\0")],
  ["pfadd", "dense", "a", "d", "e"],
  [
    "geoadd",
    "geo",
    ...numbered(40, (n) => [
      `${Math.sin(n * 7) * (n % 2 ? 179 : 2)}`,
      `${Math.cos(n * 3) * (n % 2 ? 85 : 2)}`,
      `p${n}`,
    ]).flat(),
  ],
  ["rpush", "letters", "c", "a", "10", "b"],
  ["mset", "weight:a", "3", "weight:b", "-1.5", "weight:1", "3", "weight:10", "20"],
  ["hset", "row:a", "f", "2"],
  ["hset", "row:c", "f", "-7"],
];

export const DERIVED_DUMP = [
  ["mget", "sparse", "dense", "new-sketch"],
  ...["geo", "found"].map((name) => ["zrange", name, "0", "-1", "withscores"]),
];
