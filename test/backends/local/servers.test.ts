import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { connect } from "../../../src/backends/client.ts";
import { hasRealRedis } from "../../support/real-redis.ts";
import { createSandbox, infoField, openBackend, openClient, processesInGroups } from "./sandbox.ts";
import { startSlowSave } from "./slow-save.ts";

describe.skipIf(!hasRealRedis)("local servers", { timeout: 30_000 }, () => {
  test("are private, whatever the config asks", async () => {
    const { temp } = createSandbox();
    const config = { bind: "127.0.0.2", requirepass: "", daemonize: "yes", logfile: "log" };
    const server = await (await openBackend()).start({ config });
    const redis = openClient(server);
    expect(await redis.config("GET", "bind")).toEqual(["bind", "127.0.0.1"]);

    const stranger = server.dial();
    stranger.end("PING\r\n");
    expect(String(await once(stranger, "data"))).toMatch(/^-NOAUTH/);

    const [folder] = readdirSync(temp);
    expect(folder).toMatch(/^cachedrill-/);
    expect(statSync(join(temp, folder!)).mode & 0o777).toBe(0o700);

    const commandLines = processesInGroups([Number(await infoField(redis, "process_id"))]);
    expect(commandLines).toHaveLength(2);
    expect(commandLines.join()).not.toContain(server.password);
  });

  test("each back end has its own password", async () => {
    createSandbox();
    const first = await (await openBackend()).start();
    const second = await (await openBackend()).start();
    expect(first.password).toMatch(/^[0-9a-f]{48}$/);
    expect(first.password).not.toBe(second.password);
  });

  test("started together, they share no data", async () => {
    createSandbox();
    const backend = await openBackend();
    const servers = await Promise.all([backend.start(), backend.start(), backend.start()]);
    const counts = await Promise.all(servers.map((server) => openClient(server).incr("n")));
    expect(counts).toEqual([1, 1, 1]);
  });

  test("a killed server refuses connections, and comes back empty on its port", async () => {
    createSandbox();
    const server = await (await openBackend()).start();
    const redis = openClient(server);
    await redis.set("key", "value");
    const port = await infoField(redis, "tcp_port");

    await server.kill();
    await expect(once(server.dial(), "connect")).rejects.toMatchObject({ code: "ECONNREFUSED" });

    await server.restart();
    expect(await redis.get("key")).toBeNull();
    expect(await infoField(redis, "tcp_port")).toBe(port);
  });

  test("a restart loads the append-only file", async () => {
    createSandbox();
    const config = { appendonly: "yes", appendfsync: "always" };
    const server = await (await openBackend()).start({ config });
    const redis = openClient(server);
    await redis.set("key", "value");

    await server.kill();
    await server.restart();
    expect(await redis.get("key")).toBe("value");
  });

  test("a kill gives no time for a last snapshot, and ends one under way", async () => {
    createSandbox();
    const server = await (await openBackend()).start({ config: { save: "3600 1" } });
    const redis = openClient(server);
    const pid = Number(await infoField(redis, "process_id"));
    await redis.set("saved", "yes");
    await redis.save();
    await startSlowSave(redis);

    await server.kill();
    await expect.poll(() => processesInGroups([pid])).toEqual([]);
    await server.restart();
    expect(await redis.keys("*")).toEqual(["saved"]);
  });

  test("killing twice, or restarting a running server, changes nothing", async () => {
    createSandbox();
    const server = await (await openBackend()).start();
    await server.kill();
    await server.kill();
    await server.restart();
    const redis = openClient(server);
    await redis.set("key", "value");
    await server.restart();
    expect(await redis.get("key")).toBe("value");
  });

  test("a replica follows at once, and a client follows its promotion", async () => {
    createSandbox();
    const backend = await openBackend();
    const primary = await backend.start();
    let leader = primary;
    const redis = connect(() => leader);
    using _ = { [Symbol.dispose]: () => redis.disconnect() };
    await redis.set("before", "1");

    const startedAt = performance.now();
    const replica = await backend.start({ replicaOf: primary });
    // Redis's defaults would take 5 s.
    expect(performance.now() - startedAt).toBeLessThan(3000);
    await redis.set("after", "2");
    expect(await redis.wait(1, 900)).toBe(1);

    await primary.kill();
    await openClient(replica).replicaof("NO", "ONE");
    leader = replica;
    expect(await redis.mget("before", "after")).toEqual(["1", "2"]);
    expect(await redis.set("promoted", "3")).toBe("OK");
  });

  test("a replica whose replication is dropped misses acknowledged writes", async () => {
    createSandbox();
    const backend = await openBackend();
    const primary = await backend.start();
    const replica = await backend.start({ replicaOf: primary });
    const [writer, reader] = [openClient(primary), openClient(replica)];
    await writer.set("before", "1");
    expect(await writer.wait(1, 5000)).toBe(1);

    replica.dropReplication();
    expect(await writer.set("lock", "A", "NX")).toBe("OK");
    expect(await writer.wait(1, 100)).toBe(0);
    expect(await infoField(reader, "master_link_status")).toBe("up");

    await primary.kill();
    await expect.poll(() => infoField(reader, "master_link_status")).toBe("down");
    await reader.replicaof("NO", "ONE");
    expect(await reader.get("before")).toBe("1");
    expect(await reader.set("lock", "B", "NX")).toBe("OK");
    expect(() => primary.dropReplication()).toThrow("Only a replica");
  });

  test("syncing a replica leaves no data on either disk", async () => {
    createSandbox();
    const backend = await openBackend();
    const primary = await backend.start();
    await openClient(primary).set("key", "value");
    const replica = await backend.start({ replicaOf: primary });
    await Promise.all([primary.kill(), replica.kill()]);

    await replica.restart();
    expect(await openClient(replica).dbsize()).toBe(0);
    await primary.restart();
    expect(await openClient(primary).dbsize()).toBe(0);
  });

  test("close ends every process and removes the folder, for good", async () => {
    const { temp } = createSandbox();
    const backend = await openBackend();
    const server = await backend.start();
    const redis = openClient(server);
    const pid = Number(await infoField(redis, "process_id"));
    await startSlowSave(redis);

    const overtaken = backend.start().catch((error: Error) => error.message);
    await backend.close();
    expect(readdirSync(temp)).toEqual([]);
    await expect.poll(() => processesInGroups([pid])).toEqual([]);
    expect(await overtaken).toBe("The back end is closed");
    await expect(server.restart()).rejects.toThrow("The back end is closed");
  });
});
