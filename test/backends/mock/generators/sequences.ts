import * as fc from "fast-check";
import { EXACT, SPOILABLE } from "./commands.ts";
import { DERIVED_DUMP } from "./derived.ts";
import { junk, KEYS, keyword, pick, some, value, words } from "./words.ts";

const spoil = (args) =>
  fc.tuple(args, fc.nat(), junk, pick("cut", "extend", "replace")).map(([list, at, word, how]) => {
    if (how === "extend" || list.length === 0) return [...list, word];
    return how === "cut" ? list.slice(0, at % list.length) : list.with(at % list.length, word);
  });

const named = (name, args) => words(...name.split("|").map((word) => keyword(word)), args);

const anyCommand = fc.noBias(
  fc.oneof(
    ...Object.entries(SPOILABLE).map(([name, args]) =>
      named(name, fc.oneof({ arbitrary: args, weight: 3 }, spoil(args))),
    ),
    ...Object.entries(EXACT).map(([name, args]) => named(name, args)),
    // These have the most options, so they come up more often.
    ...["set", "bitfield", "zadd", "zrange", "eval"].map((name) => ({
      arbitrary: named(name, SPOILABLE[name]),
      weight: 3,
    })),
    words(pick("nonsense", "script|load", "constructor"), some(value)),
    words(pick("script", "memory"), pick([], ["nonsense"])),
  ),
);

const transaction = (command) =>
  fc
    .tuple(
      pick(...KEYS),
      fc.array(command, { maxLength: 3 }),
      some(command),
      pick("exec", "exec", "discard"),
    )
    .map(([key, before, queued, last]) => [
      ["watch", key],
      ...before,
      ["multi"],
      ...queued,
      [last],
    ]);

const sequenceOf = (command) =>
  fc
    .array(fc.oneof({ arbitrary: command.map((one) => [one]), weight: 8 }, transaction(command)), {
      minLength: 1,
      maxLength: 30,
      size: "max",
    })
    .map((groups) => [...groups.flat(), ["discard"], ["unwatch"]]);

/** Only commands of one family, which reach states that a mix of all seldom does. */
export function sequenceAmong(names) {
  const family = Object.entries({ ...SPOILABLE, ...EXACT }).filter(([name]) => names.test(name));
  return sequenceOf(fc.noBias(fc.oneof(...family.map(([name, args]) => named(name, args)))));
}

export const streamSequence = sequenceAmong(/^(?:x|copy)/);

/** A list of commands, each a list of latin1 words, that leaves no transaction open. */
export const sequence = fc.oneof(
  { arbitrary: sequenceOf(anyCommand), weight: 12 },
  { arbitrary: streamSequence, weight: 2 },
  sequenceAmong(/^(?:geo|pf|sort)/),
  sequenceAmong(/^z(?!randmember|scan)/),
);

/** A restart may choose other encodings, so these are not part of the dump. */
export const ENCODINGS = [...KEYS, "float"].map((key) => ["object", "encoding", key]);

/** Reads back everything that a sequence can have written under the usual keys. */
export const DUMP = ["1", "0"].flatMap((db) => [
  ["select", db],
  ["keys", "*"],
  ["hgetall", "floats"],
  ...DERIVED_DUMP,
  ["xinfo", "stream", "long"],
  ["zrange", "lex", "0", "-1"],
  ["mget", "float", ...KEYS],
  ...KEYS.flatMap((key) => [
    ["pexpiretime", key],
    ["hgetall", key],
    ["lrange", key, "0", "-1"],
    ["smembers", key],
    ["xinfo", "stream", key, "full", "count", "0"],
    ["zrange", key, "0", "-1", "withscores"],
  ]),
]);
