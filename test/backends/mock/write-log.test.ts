import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { infoField, startMock } from "../../support/mock-redis.ts";
import { FIXTURE } from "./generators/commands.ts";
import { DUMP, sequence, streamSequence } from "./generators/sequences.ts";
import { EXACT_INTEGERS, sendAll, transcript } from "./replies.ts";

const AOF = { config: { appendonly: "yes" } };

async function crash(mock, server, downMs = 1) {
  await server.kill();
  await mock.sleep(downMs);
  await mock.settle(server.restart());
  return mock.connect(server, EXACT_INTEGERS);
}

test("any commands leave the same data on replicas, old and new, and after a restart", async () => {
  await using mock = await startMock();
  const dump = async (redis) => transcript(DUMP, await mock.settle(sendAll(redis, DUMP)));
  const property = fc.property(sequence, async (commands) => {
    const primary = await mock.backend.start(AOF);
    const replicas = [await mock.backend.start({ replicaOf: primary })];
    const redis = await mock.connect(primary, EXACT_INTEGERS);
    await mock.settle(sendAll(redis, [...FIXTURE, ["spop", "t"], ...commands]));
    replicas.push(await mock.backend.start({ replicaOf: primary }));
    const expected = await dump(redis);
    for (const replica of replicas) {
      expect(await dump(await mock.connect(replica, EXACT_INTEGERS))).toEqual(expected);
    }
    expect(await dump(await crash(mock, primary))).toEqual(expected);
    await mock.backend.close();
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.MOCK_RUNS ?? 400) / 10 });
}, 600_000);

test.for([
  ["a snapshot", {}, "save"],
  ["a rewrite as commands", { appendonly: "yes", "aof-use-rdb-preamble": "no" }, "bgrewriteaof"],
])("streams and their groups survive %s", { timeout: 600_000 }, async ([, config, save]) => {
  await using mock = await startMock();
  const dump = async (redis) => transcript(DUMP, await mock.settle(sendAll(redis, DUMP)));
  const property = fc.property(streamSequence, async (commands) => {
    const server = await mock.backend.start({ config });
    const redis = await mock.connect(server, EXACT_INTEGERS);
    await mock.settle(sendAll(redis, [...FIXTURE, ["xdel", "x", "2-0"], ...commands, [save]]));
    await mock.sleep(200);
    const expected = await dump(redis);
    expect(await dump(await crash(mock, server))).toEqual(expected);
    await mock.backend.close();
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.MOCK_RUNS ?? 400) / 20 });
});

test("XADD takes its ID from the clock, and a restart keeps it", async () => {
  await using mock = await startMock();
  const server = await mock.backend.start(AOF);
  const redis = await mock.connect(server);
  const ids = await mock.settle(Promise.all([1, 2].map((n) => redis.xadd("x", "*", "n", n))));
  const nowMs = Math.floor(mock.clock.epochMs + mock.clock.now());
  expect(ids).toEqual([`${nowMs}-0`, `${nowMs}-1`]);
  const entries = await mock.settle((await crash(mock, server, 500)).xrange("x", "-", "+"));
  expect(entries.map(([id]) => id)).toEqual(ids);
});

describe("a restart", () => {
  test("keeps nothing by default", async () => {
    await using mock = await startMock();
    const server = await mock.backend.start();
    await mock.settle((await mock.connect(server)).set("k", "v"));
    expect(await mock.settle((await crash(mock, server)).get("k"))).toBeNull();
  });

  test("with AOF keeps deadlines running while the server is down", async () => {
    await using mock = await startMock();
    const server = await mock.backend.start(AOF);
    const writes = (await mock.connect(server)).pipeline();
    writes.set("long", "v", "EX", 60).set("short", 1, "EX", 5).incr("short");
    await mock.settle(writes.set("saved", "v", "EX", 5).persist("saved").exec());
    const redis = await crash(mock, server, 10_000);
    const replies = Promise.all([redis.ttl("long"), redis.mget("short", "saved")]);
    expect(await mock.settle(replies)).toEqual(["50", [null, "v"]]);
  });

  test("with AOF does not revive a value that expired before a later write", async () => {
    await using mock = await startMock();
    const server = await mock.backend.start(AOF);
    const redis = await mock.connect(server);
    await mock.settle(redis.set("count", 100, "PX", 5));
    await mock.sleep(10);
    await mock.settle(redis.incr("count"));
    await crash(mock, server);
    expect(await mock.settle((await crash(mock, server)).get("count"))).toBe("1");
  });
});

describe("a replica", () => {
  async function startPair(mock) {
    const primary = await mock.backend.start();
    const replica = await mock.backend.start({ replicaOf: primary });
    const [writer, reader] = [await mock.connect(primary), await mock.connect(replica)];
    return { primary, replica, writer, reader };
  }

  test("lags its primary, and takes writes only once promoted", async () => {
    await using mock = await startMock();
    const { writer, reader } = await startPair(mock);
    expect(await mock.settle(Promise.all([writer.set("k", "v"), reader.get("k")]))).toEqual([
      "OK",
      null,
    ]);
    expect(await mock.settle(reader.get("k"))).toBe("v");
    await expect(mock.settle(reader.del("k"))).rejects.toThrow("READONLY");
    await expect(mock.settle(reader.eval("redis.call('del', 'k')", 0))).rejects.toThrow("READONLY");
    expect(await mock.settle(infoField(reader, "role"))).toBe("slave");

    await mock.settle(reader.replicaof("NO", "ONE"));
    await mock.settle(writer.set("k", "too late"));
    expect(await mock.settle(reader.getset("k", "w"))).toBe("v");
    expect(await mock.settle(infoField(reader, "role"))).toBe("master");
  });

  test("whose replication is dropped misses acknowledged writes, and never catches up", async () => {
    await using mock = await startMock();
    const { primary, replica, writer, reader } = await startPair(mock);
    await mock.settle(writer.set("before", "1"));
    replica.dropReplication();
    expect(await mock.settle(writer.set("lock", "A", "NX"))).toBe("OK");
    await mock.sleep(2000);
    expect(await mock.settle(infoField(reader, "master_link_status"))).toBe("up");

    await crash(mock, primary);
    await mock.sleep(2000);
    await mock.settle(reader.replicaof("NO", "ONE"));
    expect(await mock.settle(reader.keys("*"))).toEqual(["before"]);
    expect(() => primary.dropReplication()).toThrow("Only a replica");
  });

  test("hides expired keys, and removes them only once promoted", async () => {
    await using mock = await startMock();
    const { primary, writer, reader } = await startPair(mock);
    await mock.settle(writer.set("k", "v", "PX", 50));
    await primary.kill();
    await mock.sleep(500);
    expect(await mock.settle(Promise.all([reader.get("k"), reader.dbsize()]))).toEqual([null, 1]);
    expect(await mock.settle(infoField(reader, "master_link_status"))).toBe("down");
    await mock.settle(reader.replicaof("NO", "ONE"));
    await mock.sleep(200);
    expect(await mock.settle(reader.dbsize())).toBe(0);
  });

  test("is wiped by a primary that comes back empty, and follows it again", async () => {
    await using mock = await startMock();
    const { primary, writer, reader } = await startPair(mock);
    await mock.settle(writer.set("old", "v"));
    const newWriter = await crash(mock, primary);
    await mock.sleep(1000);
    await mock.settle(newWriter.set("new", "v"));
    expect(await mock.settle(reader.keys("*"))).toEqual(["new"]);
  });
});
