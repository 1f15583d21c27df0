import { describe, expect, onTestFinished, test } from "vitest";
import { connect } from "../../../src/backends/client.ts";
import { findFreePort, LOOPBACK } from "../../../src/backends/local/address.ts";
import { createPromptBackend } from "../../../src/backends/remote/prompt-backend.ts";
import { parseUrl } from "../../../src/backends/remote/url.ts";
import { hasRealRedis } from "../../support/real-redis.ts";
import {
  certificate,
  cluster,
  eventually,
  LOGIN,
  plain,
  restricted,
  sentinel,
  startRedis,
  tls,
} from "./servers.ts";

async function open(url, files) {
  const server = await createPromptBackend(parseUrl(url, files)).start();
  const redis = connect(() => server);
  onTestFinished(() => redis.disconnect());
  return redis;
}

const causeOf = (url, files) =>
  open(url, files).then(
    () => "connected",
    ({ reason }) => reason.id.replace("remote.connection.", ""),
  );

describe.skipIf(!hasRealRedis)("connecting to a URL", () => {
  test("uses its database, and needs neither INFO nor CONFIG", async () => {
    const { url, nodes } = await restricted(["-@dangerous"]);
    await (await open(url.replace("?", "/2?"))).set("app:a", "1");
    expect(await nodes[0].admin.info("keyspace")).toMatch(/Keyspace\s+db2:keys=1/);
  });

  test("names what is wrong", async () => {
    const { url, nodes } = await plain();
    const [{ address, child }] = nodes;
    expect(await causeOf(`redis://${address}`)).toBe("needsPassword");
    expect(await causeOf(`redis://:wrong@${address}`)).toBe("wrongPassword");
    expect(await causeOf(`${url}/99`)).toBe("database");
    expect(await causeOf(`redis://${LOOPBACK}:${await findFreePort()}`)).toBe("refused");
    child.kill("SIGSTOP");
    expect(await causeOf(url)).toBe("silent");
  });

  test("does not repeat a server that quotes the password", async () => {
    const { url } = await plain();
    const { address } = await startRedis(() => ['requirepass ""', 'rename-command AUTH ""'], {
      password: undefined,
    });
    const failure = await open(url.replace(/@.*/, `@${address}`)).catch((error) => error);
    expect(failure.reason).toEqual({ id: expect.any(String), values: { host: address } });
  });

  test("checks certificates both ways", async () => {
    const { url, files } = await tls();
    expect(await (await open(url, files)).ping()).toBe("PONG");
    expect(await causeOf(url, { ...files, cacert: certificate().cert })).toBe("certificate");
    expect(await causeOf(url, { cacert: files.cacert })).toMatch(/clientCertificate|dropped/);
    expect(await causeOf(url, { ...files, key: files.cert })).toBe("tlsFiles");
    expect(await causeOf(url.replace("rediss", "redis"))).toBe("dropped");
  });

  test("follows keys around a cluster, but not out of a transaction", async () => {
    const { url, nodes } = await cluster();
    const redis = await open(url);
    // One on each node, in order.
    for (const key of ["bar", "c", "foo"]) expect(await redis.set(key, key)).toBe("OK");
    expect(await Promise.all(nodes.map(({ admin }) => admin.keys("*")))).toEqual([
      ["bar"],
      ["c"],
      ["foo"],
    ]);

    await redis.call("MULTI");
    await expect(redis.del("bar")).rejects.toThrow("MOVED");
    await redis.call("DISCARD");
    expect(await redis.get("bar")).toBe("bar");

    const [from, to] = nodes.map(({ admin }) => admin);
    await to.cluster("SETSLOT", 5061, "IMPORTING", await from.cluster("MYID"));
    await from.cluster("SETSLOT", 5061, "MIGRATING", await to.cluster("MYID"));
    await redis.set("{bar}:new", "asked");
    expect(await to.cluster("COUNTKEYSINSLOT", 5061)).toBe(1);
  });

  test("asks the sentinels again at each connection", async () => {
    const { url, watcher, nodes } = await sentinel();
    expect(await causeOf(url.replace("/shop", "/none"))).toBe("unknownGroup");
    const redis = await open(url);
    await redis.set("where", "first");

    const second = await startRedis();
    await second.admin.set("where", "second");
    await watcher.admin.call("SENTINEL", "REMOVE", "shop");
    await watcher.admin.call("SENTINEL", "MONITOR", "shop", LOOPBACK, second.port, 1);
    nodes[0].child.kill("SIGKILL");
    await eventually(async () => expect(await redis.get("where")).toBe("second"));
    expect(await causeOf(`redis://${LOGIN}${nodes[0].address}`)).toBe("refused");
  });
});
