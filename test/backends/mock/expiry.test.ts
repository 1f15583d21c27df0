import { expect, test } from "vitest";
import { infoField, startMock } from "../../support/mock-redis.ts";

const fill = (redis, count, ...options) =>
  redis.pipeline(Array.from({ length: count }, (_, n) => ["set", `k${n}`, "v", ...options])).exec();

test("a key lives until its deadline, and a read then removes it", async () => {
  await using mock = await startMock();
  const redis = await mock.connect(await mock.backend.start({ config: { hz: "1" } }));
  await mock.settle(redis.set("k", "v", "PX", 50));
  await mock.sleep(49);
  expect(await mock.settle(redis.get("k"))).toBe("v");
  await mock.sleep(2);
  const replies = Promise.all([redis.dbsize(), redis.keys("*"), redis.get("k"), redis.dbsize()]);
  expect(await mock.settle(replies)).toEqual([1, [], null, 0]);
  expect(await mock.settle(infoField(redis, "expired_keys"))).toBe("1");
});

test("keys that nobody reads are removed, and their memory comes back", async () => {
  await using mock = await startMock();
  const redis = await mock.connect(await mock.backend.start());
  const usedMemory = async () => Number(await mock.settle(infoField(redis, "used_memory")));
  await mock.settle(redis.set("stays", "v", "EX", 900));
  const before = await usedMemory();
  await mock.settle(fill(redis, 5000, "EX", 1));
  expect((await usedMemory()) - before).toBeGreaterThan(5000 * 100);
  await mock.sleep(1200);
  expect(await mock.settle(redis.dbsize())).toBe(1);
  expect((await usedMemory()) - before).toBeLessThan(200);
});

test("a few expired keys among many live ones linger, as sampling leaves them", async () => {
  await using mock = await startMock();
  const redis = await mock.connect(await mock.backend.start());
  await mock.settle(fill(redis, 2000, "EX", 900));
  await mock.settle(fill(redis, 40, "PX", 10));
  await mock.sleep(500);
  expect(await mock.settle(redis.dbsize())).toBeGreaterThan(1980);
  await mock.sleep(120_000);
  expect(await mock.settle(redis.dbsize())).toBe(1960);
});

test("a watched key that expires, or that another client writes, fails the transaction", async () => {
  await using mock = await startMock();
  const server = await mock.backend.start({ config: { hz: "1" } });
  const [redis, other] = [await mock.connect(server), await mock.connect(server)];
  const transactAfter = async (meanwhile) => {
    await mock.settle(Promise.all([redis.set("k", "v", "PX", 50), redis.watch("k")]));
    await mock.settle(meanwhile());
    return mock.settle(redis.multi().ping().exec());
  };
  expect(await transactAfter(() => mock.sleep(60))).toBeNull();
  expect(await transactAfter(() => other.set("k", "w"))).toBeNull();
  expect(await transactAfter(() => other.get("k"))).toEqual([[null, "PONG"]]);
});
