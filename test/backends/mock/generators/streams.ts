import * as fc from "fast-check";
import * as w from "./words.ts";

const { any, each, keyword, maybe, pick, small, some, words } = w;

const LAST = "18446744073709551615";
const key = w.weighted(pick("x", "x", "x", "long"), w.key);
const id = w.weighted(
  pick("0", "1", "1-1", "2-0", "2-1", "3", "4-5", "5", "7-1", "9", "100", "101"),
  pick("0-0", `5-${LAST}`, `${LAST}-${LAST}`, "-", "+", "1-", "$", ">", "1-*", "+02-01"),
);
// "*" is left to a test of its own, since the servers' clocks differ.
const newId = fc.oneof(id, pick("5-*", "6-*", "0-*", "9-*", "300-*", `${LAST}-*`));
const bound = fc.oneof(
  pick("-", "+"),
  id,
  id.map((text) => `(${String(text)}`),
);
const group = w.weighted(pick("g"), pick("g2", "", "\0"));
const consumer = pick("ann", "bob", "", "\xff");
const count = words(keyword("count"), small);
const trim = words(
  fc.oneof(
    words(keyword("maxlen"), maybe(pick("~", "=")), fc.oneof(small, pick("30", "31"))),
    words(keyword("minid"), maybe(pick("~", "=")), id),
  ),
  w.weighted(words(), words(keyword("limit"), pick("0", "1", "100", "-1"))),
);
const entriesRead = maybe(keyword("entriesread"), small);
const fields = some(words(w.member, w.value));
// Deliveries are either moments or decades old, so no threshold depends on the clock.
const minIdle = pick("0", "0", "-1", "100000000", "x");
const streams = (ids) =>
  some(fc.tuple(key, ids), 2).map((list) => [
    "streams",
    ...list.map(([name]) => name),
    ...list.map(([, from]) => from),
  ]);

export const STREAM_SPOILABLE = {
  xlen: words(key),
  xadd: words(key, maybe(keyword("nomkstream")), maybe(trim), newId, fields),
  xtrim: words(key, some(trim, 2)),
  xdel: words(key, some(id)),
  ...each("xrange xrevrange", words(key, bound, bound, maybe(count))),
  xread: words(
    maybe(count),
    w.weighted(words(), pick(["noack"], ["block", "-1"], ["group", "g", "c"])),
    streams(id),
  ),
  xreadgroup: words(
    keyword("group"),
    group,
    consumer,
    any(count, keyword("noack")),
    streams(fc.oneof(pick(">"), id)),
  ),
  xack: words(key, group, some(id)),
  "xgroup|create": words(
    key,
    pick("g", "g2"),
    fc.oneof(pick("$"), id),
    maybe(keyword("mkstream")),
    entriesRead,
  ),
  "xgroup|setid": words(key, group, id, entriesRead),
  "xgroup|destroy": words(key, group),
  ...each("xgroup|createconsumer xgroup|delconsumer", words(key, group, consumer)),
  "xinfo|stream": words(key, maybe(keyword("full"), maybe(count))),
  "xinfo|groups": words(key),
  "xinfo|consumers": words(key, group),
};

export const STREAM_EXACT = {
  xsetid: words(
    key,
    id,
    any(words(keyword("entriesadded"), small), words(keyword("maxdeletedid"), id), pick("x")),
  ),
  xpending: words(
    key,
    group,
    maybe(maybe(keyword("idle"), minIdle), bound, bound, maybe(small, maybe(consumer))),
  ),
  xclaim: words(
    key,
    group,
    consumer,
    minIdle,
    some(id),
    any(
      keyword("force", "justid", "time"),
      words(keyword("idle", "time"), pick("900000000000", "-5", "x")),
      words(keyword("retrycount"), small),
      words(keyword("lastid"), id),
    ),
  ),
  xautoclaim: words(key, group, consumer, minIdle, bound, any(count, keyword("justid", "count"))),
};

export const STREAM_FIXTURE = [
  ...["1-1", "2-0", "2-1", "3-0", "4-5"].map((at, index) => [
    "xadd",
    "x",
    at,
    index % 3 ? "a" : "b",
    at,
  ]),
  ["xgroup", "create", "x", "g", "0"],
  ["xreadgroup", "group", "g", "ann", "count", "3", "streams", "x", ">"],
  ["xclaim", "x", "g", "bob", "0", "2-0", "time", "1000"],
  ["eval", "for n = 1, 130 do redis.call('xadd', KEYS[1], n, 'n', n) end", "1", "long"],
];
