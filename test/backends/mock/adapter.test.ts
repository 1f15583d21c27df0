// The contract with ioredis-mock's private hooks. If an upgrade breaks it, start here.
import { expect, test } from "vitest";
import { onHash, onSets } from "../../../src/backends/mock/stock/adapter.ts";
import { Hash } from "../../../src/backends/mock/store/hash.ts";
import { MemberSet } from "../../../src/backends/mock/store/member-set.ts";

test("hash commands run at once on our hash, whatever its fields are called", () => {
  const hash = new Hash();
  const emptyBytes = hash.bytes;
  expect(onHash("hget", hash, ["constructor"])).toBeNull();
  expect(onHash("hset", hash, ["__proto__", "a", "2", "b", "1", "c", "2", "d"])).toBe(3);
  expect(onHash("hsetnx", hash, ["1", "e"])).toBe(0);
  expect(onHash("hexists", hash, ["toString"])).toBe(0);
  expect(onHash("hmget", hash, ["__proto__", "absent"])).toEqual(["a", null]);
  expect(onHash("hkeys", hash)).toEqual(["__proto__", "2", "1"]);
  expect(onHash("hvals", hash)).toEqual(["a", "d", "c"]);
  expect(hash.bytes).toBeGreaterThan(emptyBytes);
});

test("set commands run at once on our sets", () => {
  const [left, right] = [new MemberSet(), new MemberSet()];
  expect(onSets("sadd", [left], ["a", "b", "c", "a"])).toBe(3);
  expect(onSets("sadd", [right], ["b", "d"])).toBe(2);
  expect(onSets("srem", [left], ["c", "d"])).toBe(1);
  expect(onSets("scard", [left])).toBe(2);
  expect(onSets("sismember", [left], ["a"])).toBe(1);
  expect(onSets("smismember", [left], ["c", "b"])).toEqual([0, 1]);
  expect(onSets("smembers", [left])).toEqual(left.keys());
  expect(onSets("sunion", [left, right])).toEqual(["a", "b", "d"]);
  expect(onSets("sdiff", [left, right])).toEqual(["a"]);
});

test("a command on one element does not walk the collection", () => {
  const [hash, set] = [new Hash(), new MemberSet()];
  hash.keys = set.keys = () => expect.unreachable();
  const hashReplies = ["hset", "hsetnx", "hget", "hexists"].map((name) =>
    onHash(name, hash, ["a", "1"]),
  );
  const setReplies = ["sadd", "scard", "sismember", "srem"].map((name) =>
    onSets(name, [set], ["a"]),
  );
  expect([hashReplies, setReplies]).toEqual([
    [1, 0, "1", 1],
    [1, 1, 1, 1],
  ]);
});

test("more arguments than fit on the stack", () => {
  const members = Array.from({ length: 200_000 }, (_, index) => `m${index % 15_000}`);
  expect(onSets("sadd", [new MemberSet()], members)).toBe(15_000);
});
