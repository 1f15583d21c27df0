// Small pools, so that commands keep meeting each other's keys, fields and members.
import * as fc from "fast-check";

export const pick = (...choices) => fc.constantFrom(...choices);
export const weighted = (usual, rare) => fc.oneof({ arbitrary: usual, weight: 5 }, rare);

/** Joins words, arbitraries and nested lists of them into one list of words. */
export const words = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part)))
    .map((values) => values.flat(Infinity));
export const some = (part, maxLength = 3) => fc.array(part, { minLength: 1, maxLength });
export const any = (...parts) => fc.array(fc.oneof(...parts), { maxLength: 3 });
export const maybe = (...parts) => fc.oneof(fc.constant([]), words(...parts));

/** Gives several commands the same arguments. */
export const each = (names, args) =>
  Object.fromEntries(names.split(" ").map((name) => [name, args]));

export const keyword = (...names) =>
  fc.tuple(pick(...names), fc.boolean()).map(([name, loud]) => (loud ? name.toUpperCase() : name));

export const KEYS = ["s", "n", "h", "l", "l2", "t", "t2", "z", "x", "", "\xff\r\n", "__proto__"];
export const key = pick(...KEYS);
export const stringKey = weighted(pick("s", "n"), key);
export const hashKey = weighted(pick("h"), key);
export const listKey = weighted(pick("l", "l2"), key);
export const setKey = weighted(pick("t", "t2"), key);
export const zsetKey = weighted(pick("z"), key);

export const EXTREMES = ["9223372036854775807", "-9223372036854775808", "9007199254740993"];
export const small = fc.integer({ min: -6, max: 8 }).map(String);
export const integer = weighted(small, pick(...EXTREMES, "255", "-129", "4294967296"));
export const member = weighted(
  pick("a", "b", "c", "1", "2", "10"),
  pick("", "__proto__", "constructor", "\0\xfe", "-3", "007", "\xe5\x95\x86"),
);
const bytes = fc.uint8Array({ maxLength: 70 }).map((raw) => Buffer.from(raw).toString("latin1"));
export const value = fc.oneof(member, integer, bytes);

export const score = weighted(
  fc.oneof(small, pick("1.5", "0.1", "-.5", "1e3", "3.", "+2")),
  fc.oneof(
    pick("inf", "-inf", "+Infinity", "nan", "1e999", "1e-999", "1e17", "1234567890123456.25"),
    fc.double({ noNaN: true }).map(String),
  ),
);
export const scoreBound = fc
  .tuple(pick("", "", "("), fc.oneof(score, pick("-inf", "+inf")))
  .map((parts) => parts.join(""));

export const pattern = fc.oneof(
  pick("*", "?", "l*", "*2"),
  fc.string({ unit: pick(..."*?[]^-\\alst12".split("")), maxLength: 6 }),
);

// The two servers' clocks differ a little. Times are far off and all different, so that neither
// an expiry nor a comparison of deadlines can depend on it.
const between = (min, max) => fc.noShrink(fc.noBias(fc.integer({ min, max })));
export const seconds = between(1e4, 1e9).map(String);
export const milliseconds = between(1e4, 1e9).map((count) => `${count}123`);
export const unixSeconds = pick("5000000000", "5000000001", "9223372036854775");
export const unixMilliseconds = pick("5000000000000", "5000000000500", EXTREMES[0]);
export const lifetime = fc.oneof(
  words(keyword("ex"), seconds),
  words(keyword("px"), milliseconds),
  words(keyword("exat"), unixSeconds),
  words(keyword("pxat"), unixMilliseconds),
);

const NEARLY_INTEGERS = ["-0", "+1", "01", " 1", "1 ", "1.5", "9223372036854775808"];
export const junk = pick(...NEARLY_INTEGERS, "", "x", "nx", "0", "-1", ...EXTREMES.slice(0, 2));
