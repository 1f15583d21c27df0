import { hash } from "node:crypto";
import * as fc from "fast-check";
import {
  COLLECTION_EXACT,
  COLLECTION_FIXTURE,
  COLLECTION_SPOILABLE,
  RANGES,
} from "./collections.ts";
import { DERIVED_EXACT, DERIVED_FIXTURE, DERIVED_SPOILABLE } from "./derived.ts";
import { LOG_COMMANDS } from "./log.ts";
import { SCRIPTS } from "./scripts.ts";
import { SESSION_EXACT, SESSION_SPOILABLE } from "./session.ts";
import { STREAM_EXACT, STREAM_FIXTURE, STREAM_SPOILABLE } from "./streams.ts";
import * as w from "./words.ts";

const { any, each, keyword, maybe, pick, some, words } = w;
const { key, stringKey, hashKey, listKey, setKey, zsetKey } = w;
const { integer, member, score, scoreBound, small, value } = w;

const none = words();
const conditions = any(keyword("nx", "xx", "gt", "lt"));
const flushMode = maybe(keyword("sync", "async"));
const end = keyword("left", "right");
const bitOffset = fc.oneof(fc.nat(70).map(String), pick("4294967296"));
const field = words(
  pick("u1", "u4", "u8", "u63", "u64", "i1", "i5", "i8", "i33", "i64", "I8", "i0"),
  fc.oneof(bitOffset, pick("#0", "#3", "#-1", "#")),
);
const getField = words(keyword("get"), field);
const overflow = words(keyword("overflow"), keyword("wrap", "sat", "fail"));
// Redis's own range check overflows on the most negative integers.
const fieldValue = fc.oneof(small, pick("255", "-129", "4294967296", w.EXTREMES[0]));
const changeField = words(keyword("set", "incrby"), field, fieldValue);
// One page holds everything, since the servers order their pages differently.
const scanOptions = words(
  maybe(keyword("match"), w.pattern),
  "count",
  pick("1000", "1000", "0", "x"),
);
const cursor = pick("0", "0", "0", "", "x", " 0", "18446744073709551616");
const rangeOptions = any(keyword("withscores"), words(keyword("limit"), small, small));
// Sums of these are exact in the long double of every processor.
const float = pick("1", "-2", "0.5", "-.25", "1e3", "3.0", "5e-1", "inf", "nan", "", "x", " 1");
const script = pick(...SCRIPTS);
const sha = script.map((source) => hash("sha1", source));
const scriptInputs = words(pick("1", "1", "1", "0", "2"), key, value);

/** The arguments of each command. These also get cut short, extended and spoiled. */
export const SPOILABLE = {
  ...each("dbsize randomkey time multi exec discard unwatch client|getname", none),
  ...each("flushdb flushall script|flush", flushMode),
  ...each("echo client|setname", words(value)),
  ping: maybe(value),
  select: words(pick("0", "0", "1", "16")),
  "object|freq": words(key),
  "memory|usage": words(key, maybe(keyword("samples"), small)),

  ...each("del unlink exists watch mget", words(some(key))),
  ...each("type ttl pttl expiretime pexpiretime persist", words(key)),
  ...each("rename renamenx", words(key, key)),
  keys: words(w.pattern),
  expire: words(key, w.seconds, conditions),
  pexpire: words(key, w.milliseconds, conditions),
  expireat: words(key, fc.oneof(w.unixSeconds, pick("1")), conditions),
  pexpireat: words(key, fc.oneof(w.unixMilliseconds, pick("1")), conditions),

  ...each("get getdel strlen incr decr", words(stringKey)),
  ...each("getset setnx append", words(stringKey, value)),
  ...each("mset msetnx", words(some(words(key, value)))),
  ...each("incrby decrby", words(stringKey, integer)),
  ...each("getrange substr", words(stringKey, integer, integer)),
  set: words(stringKey, value, any(keyword("nx", "xx", "get", "keepttl"), w.lifetime)),
  setex: words(stringKey, w.seconds, value),
  psetex: words(stringKey, w.milliseconds, value),
  getex: words(stringKey, any(keyword("persist"), w.lifetime, words("pxat", "1"))),
  setrange: words(stringKey, fc.oneof(small, pick("536870913")), value),
  lcs: words(
    stringKey,
    stringKey,
    any(keyword("len", "idx", "withmatchlen"), words("minmatchlen", small)),
  ),

  setbit: words(stringKey, bitOffset, pick("0", "1")),
  getbit: words(stringKey, bitOffset),
  bitcount: words(stringKey, maybe(integer, integer, maybe(keyword("byte", "bit")))),
  bitfield: words(stringKey, any(getField, changeField, words(overflow, changeField))),
  bitfield_ro: words(stringKey, any(getField, getField, overflow, changeField)),

  ...each("hset hmset", words(hashKey, some(words(member, fc.oneof(member, integer))))),
  ...each("hget hexists hstrlen", words(hashKey, member)),
  ...each("hmget hdel", words(hashKey, some(member))),
  ...each("hlen hkeys hvals hgetall", words(hashKey)),
  hsetnx: words(hashKey, member, member),
  hincrby: words(hashKey, member, integer),

  ...each("lpush rpush lpushx rpushx", words(listKey, some(member))),
  ...each("lpop rpop", words(listKey, maybe(integer))),
  ...each("lrange ltrim", words(listKey, integer, integer)),
  ...each("lset lrem", words(listKey, integer, member)),
  llen: words(listKey),
  lindex: words(listKey, integer),
  linsert: words(listKey, keyword("before", "after"), member, member),
  lpos: words(listKey, member, any(words(keyword("rank", "count", "maxlen"), integer))),
  rpoplpush: words(listKey, listKey),
  lmove: words(listKey, listKey, end, end),

  ...each("sadd srem smismember", words(setKey, some(member))),
  ...each("scard smembers", words(setKey)),
  ...each("sunion sdiff sinter", words(some(setKey))),
  ...each("sunionstore sdiffstore sinterstore", words(setKey, some(setKey))),
  sismember: words(setKey, member),
  smove: words(setKey, setKey, member),

  zadd: words(
    zsetKey,
    any(keyword("nx", "xx", "gt", "lt", "ch", "incr")),
    some(words(score, member)),
  ),
  zincrby: words(zsetKey, score, member),
  zcard: words(zsetKey),
  ...each("zscore zrank zrevrank", words(zsetKey, member)),
  ...each("zmscore zrem", words(zsetKey, some(member))),
  ...each("zpopmin zpopmax", words(zsetKey, maybe(integer))),
  ...each("zcount zremrangebyscore", words(zsetKey, scoreBound, scoreBound)),
  ...each("zrangebyscore zrevrangebyscore", words(zsetKey, scoreBound, scoreBound, rangeOptions)),
  zremrangebyrank: words(zsetKey, integer, integer),
  zrevrange: words(zsetKey, integer, integer, rangeOptions),
  zrange: words(RANGES, rangeOptions),
  ...COLLECTION_SPOILABLE,
  ...DERIVED_SPOILABLE,
  ...STREAM_SPOILABLE,

  eval: words(script, scriptInputs),
  evalsha: words(sha, scriptInputs),
  "script|load": words(script),
  "script|exists": words(some(sha)),
  ...SESSION_SPOILABLE,
};

/** Spoiling these could make the right reply a matter of chance, so they list their own errors. */
export const EXACT = {
  info: maybe(keyword("keyspace", "nonsense")),
  ...LOG_COMMANDS,
  "config|get": words(keyword("maxmemory", "maxmemory-policy", "lfu-log-factor", "hz")),
  "config|set": words(keyword("maxmemory-samples"), pick("5", "10"), maybe("x")),
  scan: words(cursor, scanOptions, maybe(keyword("type"), keyword("string", "zset", "nonsense"))),
  hscan: words(hashKey, cursor, scanOptions, maybe("type", "hash")),
  sscan: words(setKey, cursor, scanOptions, maybe("match")),
  zscan: words(zsetKey, cursor, scanOptions),
  incrbyfloat: words(pick("float", "float", "text", "single"), float),
  hincrbyfloat: words(pick("floats", "floats", "text"), pick("float", "text"), float),
  spop: fc.oneof(words("single"), words(setKey, pick("0", "100", "-1", "x"), maybe("x"))),
  srandmember: fc.oneof(
    words("single", maybe(small)),
    words(setKey, pick("0", "100", "x", w.EXTREMES[1]), maybe("x")),
  ),
  ...COLLECTION_EXACT,
  ...STREAM_EXACT,
  ...DERIVED_EXACT,
  ...SESSION_EXACT,
};

export const FIXTURE = [
  ["set", "s", "abc1ba2c"],
  ["set", "n", "10", "pxat", "5000000000000"],
  ["hset", "h", "b", "x", "10", "1", "2", "5"],
  ["rpush", "l", "a", "b", "c", "a", "1", "a"],
  ["sadd", "t", "a", "b", "1"],
  ["sadd", "t2", "10", "1", "2"],
  ["zadd", "z", "1", "a", "1", "b", "2.5", "c", "-3", "1", "7", "10"],
  ["set", "text", "abc"],
  ["sadd", "single", "only"],
  ["hset", "floats", "text", "abc"],
  ...COLLECTION_FIXTURE,
  ...STREAM_FIXTURE,
  ...DERIVED_FIXTURE,
  ...SCRIPTS.slice(0, 8).map((source) => ["script", "load", source]),
];
