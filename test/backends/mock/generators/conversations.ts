// Several clients taking turns, on so few keys and channels that they keep waking each other.
import * as fc from "fast-check";
import { any, keyword, maybe, pick, some, words } from "./words.ts";

export const CLIENTS = 5;

const mostly = (usual, rare) => fc.oneof({ arbitrary: usual, weight: 12 }, rare);
const KEYS = ["l", "l2", "z", "z2", "x"];
const key = pick(...KEYS);
const list = mostly(pick("l", "l2"), key);
const zset = mostly(pick("z", "z2"), key);
const item = pick("a", "b", "c");
const end = mostly(keyword("left", "right"), pick("up"));
// None of these runs out during a test. CLIENT UNBLOCK gives the reply of one that does.
const timeout = mostly(pick("0", "900", "900.5", "-0.0001"), pick("-1", "x", "", "nan"));
const count = maybe(keyword("count"), mostly(pick("1", "2", "9"), pick("0", "x")));
const counted = (keys) => some(keys).map((names) => [`${names.length}`, ...names]);
/** Stands for the id of that client. */
const clientId = fc.nat(CLIENTS - 1).map((index) => `<${index}>`);

const blocking = fc.oneof(
  words(keyword("blpop", "brpop"), some(list), timeout),
  words(keyword("bzpopmin", "bzpopmax"), some(zset), timeout),
  words("blmove", list, list, end, end, timeout),
  words("brpoplpush", list, list, timeout),
  words("blmpop", timeout, counted(list), end, count),
  words("bzmpop", timeout, counted(zset), keyword("min", "max"), count),
);

const write = fc.oneof(
  { arbitrary: words(pick("lpush", "rpush"), list, some(item)), weight: 4 },
  { arbitrary: words("zadd", zset, some(words(pick("1", "2.5"), item))), weight: 3 },
  words(pick("del", "lpop", "zpopmin"), key),
  words("rename", list, list),
  words("lmove", list, list, end, end),
  words("set", key, "text"),
  words("eval", "redis.call('rpush', KEYS[1], 1, 2) return redis.call('lpop', KEYS[1])", "1", list),
);

const stream = mostly(pick("s", "s2"), key);
const block = words(
  maybe("count", pick("1", "2")),
  keyword("block"),
  mostly(pick("0", "900000"), pick("-1", "0.5")),
);
const from = (id) =>
  some(fc.tuple(stream, id), 2).map((pairs) => [
    "streams",
    ...pairs.map(([name]) => name),
    ...pairs.map(([, after]) => after),
  ]);
const group = mostly(pick("g"), pick("g2"));
const streamRead = fc.oneof(
  words("xread", block, from(pick("$", "$", "0", "1-2", "2"))),
  words("xreadgroup", "group", group, item, block, maybe("noack"), from(pick(">", ">", ">", "0"))),
);
const streamWrite = fc.oneof(
  { arbitrary: words("xadd", stream, pick("1-*", "1-*", "2-*"), "field", item), weight: 8 },
  { arbitrary: words("xgroup", "create", stream, group, pick("$", "0"), "mkstream"), weight: 5 },
  words("xgroup", "destroy", stream, group),
  words("xpending", stream, group),
  words("del", stream),
  words("set", stream, "text"),
  words("rename", stream, stream),
  words("eval", "return redis.call('XREAD', 'block', 0, 'streams', KEYS[1], '$')", "1", stream),
);

const channel = pick("a", "ab", "b", "");
// No channel matches two, since Redis leaves the order of patterns open.
const pattern = pick("a*", "[b]", "c?");
const pubsub = fc.oneof(
  words(keyword("subscribe", "ssubscribe"), some(channel)),
  words("psubscribe", some(pattern)),
  words(pick("unsubscribe", "sunsubscribe"), any(channel)),
  words("punsubscribe", any(pattern)),
  { arbitrary: words(pick("publish", "spublish"), channel, item), weight: 4 },
  words("eval", "return redis.call('publish', ARGV[1], 'from Lua')", "0", channel),
  words("pubsub", pick("numsub", "shardnumsub"), any(channel)),
  words("ping", maybe(item)),
);

const other = fc.oneof(
  words(pick("reset", "flushall", "nonsense", "get")),
  words("select", pick("0", "0", "1")),
  words("watch", key),
  words("client", "setname", item),
  words("client", "unblock", clientId, maybe(keyword("timeout", "error"))),
  words("wait", "1", "0"),
  words("script", "kill"),
);

// Redis drops the replies that it has yet to write to a killed client. So only the last client
// kills, and does nothing else: no reply is ever due at the same moment.
const killing = fc
  .oneof(
    words("client", "kill", "id", clientId, maybe("skipme", pick("yes", "no"))),
    words("client", "kill", "type", "pubsub"),
  )
  .map((command) => [CLIENTS - 1, [command]]);

const transaction = (command) =>
  fc
    .tuple(
      some(mostly(command, pick(["save"], ["wait", "1", "0"])), 4),
      mostly(pick("exec"), pick("discard", "reset")),
    )
    .map(([queued, last]) => [["multi"], ...queued, [last]]);

function conversation(queued, ...commands) {
  const pipeline = mostly(
    fc.oneof(...commands).map((one) => [one]),
    some(fc.oneof(...commands, other)),
  );
  const turn = fc.tuple(
    fc.nat(CLIENTS - 2),
    fc.oneof({ arbitrary: pipeline, weight: 5 }, transaction(queued)),
  );
  return fc.array(fc.noBias(mostly(turn, killing)), { minLength: 1, maxLength: 25, size: "max" });
}

export const DUMP = KEYS.flatMap((name) => [
  ["lrange", name, "0", "-1"],
  ["zrange", name, "0", "-1", "withscores"],
]);

/** Each is a list of turns: a client's number, and the commands that it sends in one write. */
export const CONVERSATIONS = {
  "blocking pops": conversation(fc.oneof(write, write, blocking), blocking, write),
  "blocking stream reads": conversation(
    fc.oneof(streamWrite, streamWrite, streamRead),
    streamRead,
    streamWrite,
    streamWrite,
  ),
  "pub/sub": conversation(words("publish", channel, item), pubsub, pubsub, pubsub, pubsub, other),
  everything: conversation(
    fc.oneof(write, streamWrite),
    blocking,
    write,
    streamRead,
    streamWrite,
    pubsub,
    other,
  ),
};
