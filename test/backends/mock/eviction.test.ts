import { describe, expect, test } from "vitest";
import { infoField, startMock } from "../../support/mock-redis.ts";

const VALUE = "x".repeat(100);
const named = (prefix, count) => Array.from({ length: count }, (_, n) => `${prefix}:${1000 + n}`);

async function serverWith(mock, config) {
  const server = await mock.backend.start({ config });
  const redis = await mock.connect(server);
  const each = (keys, send) => mock.settle(Promise.all(keys.map(send)));
  return {
    server,
    redis,
    each,
    write: (keys, ...options) => each(keys, (key) => redis.set(key, VALUE, ...options)),
    count: (keys) => mock.settle(redis.exists(keys)),
    /** Leaves no room for another key. */
    seal: async () => {
      const used = await mock.settle(infoField(redis, "used_memory"));
      await mock.settle(redis.config("SET", "maxmemory", used));
    },
  };
}

describe("LRU", () => {
  test.for([
    ["a second later, spares the keys that were read", 1000, 90, 100],
    ["in the same second, cannot tell them from the rest", 0, 55, 85],
  ])("%s", async ([, pauseMs, fewest, most]) => {
    await using mock = await startMock();
    const { redis, each, write, count, seal } = await serverWith(mock, {
      "maxmemory-policy": "allkeys-lru",
    });
    await write(named("old", 900));
    await seal();
    await mock.sleep(pauseMs);
    await each(named("old", 100), (key) => redis.get(key));
    await write(named("new", 300));
    const kept = await count(named("old", 100));
    expect(kept).toBeGreaterThanOrEqual(fewest);
    expect(kept).toBeLessThanOrEqual(most);
    expect(await mock.settle(infoField(redis, "evicted_keys"))).toBe("300");
  });

  test("idle time is in whole seconds, and asking for it or for a TTL is no use", async () => {
    await using mock = await startMock();
    const { redis, write } = await serverWith(mock, {});
    await write(["k"]);
    await mock.sleep(3500);
    const idle = () => redis.object("IDLETIME", "k");
    const replies = Promise.all([idle(), redis.ttl("k"), idle(), redis.get("k"), idle()]);
    expect(await mock.settle(replies)).toEqual([3, -1, 3, VALUE, 0]);
  });
});

test("an LFU counter starts at 5, grows slowly and loses one a minute", async () => {
  await using mock = await startMock();
  const { redis, each, write } = await serverWith(mock, { "maxmemory-policy": "allkeys-lfu" });
  const counter = () => mock.settle(redis.object("FREQ", "k"));
  await write(["k"]);
  expect(await counter()).toBe(5);
  await each(named("read", 1000), () => redis.get("k"));
  const afterReads = await counter();
  expect(Math.abs(afterReads - 19)).toBeLessThan(6);
  await mock.sleep(3 * 60_000);
  expect(await counter()).toBe(afterReads - 3);
});

test("volatile-ttl takes the nearest deadlines first", async () => {
  await using mock = await startMock();
  const { write, count, seal } = await serverWith(mock, { "maxmemory-policy": "volatile-ttl" });
  await write(named("far", 400), "EX", 900);
  await write(named("near", 400), "EX", 90);
  await seal();
  await write(named("new", 100), "EX", 900);
  expect([await count(named("far", 400)), await count(named("near", 400))]).toEqual([400, 300]);
});

test.for(["lru", "lfu", "random", "ttl"])(
  "volatile-%s spares keys with no TTL, and refuses writes once only they are left",
  async (order) => {
    await using mock = await startMock();
    const { write, count, seal } = await serverWith(mock, {
      "maxmemory-policy": `volatile-${order}`,
    });
    await write(named("kept", 50));
    await write(named("cache", 50), "EX", 900);
    await seal();
    await expect(write(named("more", 200))).rejects.toThrow(/^OOM /);
    expect([await count(named("kept", 50)), await count(named("cache", 50))]).toEqual([50, 0]);
  },
);

test("a replica drops the keys that its primary evicts", async () => {
  await using mock = await startMock();
  const { server, redis, write, seal } = await serverWith(mock, {
    "maxmemory-policy": "allkeys-random",
  });
  const replica = await mock.connect(await mock.backend.start({ replicaOf: server }));
  await write(named("old", 100));
  await seal();
  await write(named("new", 100));
  const keys = await mock.settle(redis.keys("*"));
  await mock.sleep(10);
  expect(keys).toHaveLength(100);
  expect(await mock.settle(replica.keys("*"))).toEqual(keys);
});

test("CONFIG SET changes all of its settings or none, until the process ends", async () => {
  await using mock = await startMock();
  const { server, redis } = await serverWith(mock, { hz: "20" });
  const read = (client) => mock.settle(client.config("GET", "hz"));
  await mock.settle(redis.config("SET", "hz", "50"));
  const refused = redis.config("SET", "hz", "70", "maxmemory-policy", "oldest");
  await expect(mock.settle(refused)).rejects.toThrow("the mock lacks");
  expect(await read(redis)).toEqual(["hz", "50"]);
  await server.kill();
  await server.restart();
  expect(await read(await mock.connect(server))).toEqual(["hz", "20"]);
});
