import { execFile } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { inspect, promisify } from "node:util";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { findFreePort, LOOPBACK } from "../../../src/backends/local/address.ts";
import { hasRealRedis } from "../../support/real-redis.ts";
import { createSandbox, infoField, openBackend, openClient } from "./sandbox.ts";

vi.mock("../../../src/backends/local/address.ts", { spy: true });

function failure(detail: RegExp) {
  return {
    reason: { id: "errors.serverFailed", values: { detail: expect.stringMatching(detail) } },
  };
}

async function occupyPort(port = 0): Promise<number> {
  const rival = createServer().listen(port, LOOPBACK);
  onTestFinished(() => void rival.close());
  await once(rival, "listening");
  return (rival.address() as AddressInfo).port;
}

describe.skipIf(!hasRealRedis)("starting a local server", { timeout: 30_000 }, () => {
  test("survives losing the race for a port", async () => {
    createSandbox();
    const taken = await occupyPort();
    vi.mocked(findFreePort).mockResolvedValueOnce(taken).mockResolvedValueOnce(taken);
    const redis = openClient(await (await openBackend()).start());
    expect(Number(await infoField(redis, "tcp_port"))).not.toBe(taken);
  });

  test("keeps a killed server's port for it", async () => {
    createSandbox();
    const backend = await openBackend();
    const first = await backend.start();
    const port = Number(await infoField(openClient(first), "tcp_port"));
    await first.kill();

    vi.mocked(findFreePort).mockResolvedValueOnce(port);
    await backend.start();
    await expect(first.restart()).resolves.toBeUndefined();
  });

  test("says when the port was taken before a restart", async () => {
    createSandbox();
    const server = await (await openBackend()).start();
    const redis = openClient(server);
    const port = Number(await infoField(redis, "tcp_port"));
    redis.disconnect();
    await server.kill();

    await occupyPort(port);
    await expect(server.restart()).rejects.toMatchObject(failure(new RegExp(`port ${port}`)));
  });

  test("quotes a bad setting, but not the password", async () => {
    createSandbox();
    const backend = await openBackend();
    const { password } = await backend.start();
    const error = await backend.start({ config: { maxmemory: "1.5gb" } }).catch((e: unknown) => e);
    expect(error).toMatchObject(failure(/^'maxmemory 1.5gb': .*memory value/));
    expect(inspect(error, { depth: null })).not.toContain(password);
  });

  test("says when the data on disk cannot be loaded", async () => {
    createSandbox();
    const server = await (await openBackend()).start();
    const [, folder] = (await openClient(server).config("GET", "dir")) as string[];
    await server.kill();
    writeFileSync(join(folder!, "dump.rdb"), "not a snapshot");
    await expect(server.restart()).rejects.toMatchObject(failure(/^Fatal error loading the DB/));
  });

  test("says when a replica's primary is down", async () => {
    createSandbox();
    const backend = await openBackend();
    const primary = await backend.start();
    await primary.kill();
    await expect(backend.start({ replicaOf: primary })).rejects.toMatchObject(
      failure(/did not respond|PING|SYNC/),
    );
  });

  test("refuses a primary from another back end", async () => {
    createSandbox();
    const replicaOf = await (await openBackend()).start();
    await expect((await openBackend()).start({ replicaOf })).rejects.toThrow("another back end");
  });

  test("says when the temp folder cannot be made", async () => {
    const { temp } = createSandbox();
    vi.stubEnv("TMPDIR", join(temp, "missing"));
    await expect(openBackend()).rejects.toMatchObject(failure(/missing.*No such file/));
  });

  test("ignores the user's zx and shell settings", async () => {
    const { temp } = createSandbox();
    const backendUrl = new URL("../../../src/backends/local/index.ts", import.meta.url);
    const script = `
      const { createLocalBackend } = await import(${JSON.stringify(backendUrl)});
      const backend = await createLocalBackend();
      await backend.start({ replicaOf: await backend.start() });
      await backend.close();
      console.log("done");
    `;
    const env = {
      ...process.env,
      ZX_SHELL: "/bin/false",
      ZX_PREFIX: "exit 1;",
      ZX_POSTFIX: "; (",
      ZX_CWD: join(temp, "missing"),
      ZX_TIMEOUT: "1ms",
      ZX_VERBOSE: "true",
      ZX_QUIET: "false",
      SHELLOPTS: "noexec",
      LC_ALL: "xx_XX.UTF-8",
    };
    const output = await promisify(execFile)(process.execPath, ["-e", script], { env });
    expect(output).toEqual({ stdout: "done\n", stderr: "" });
    expect(readdirSync(temp)).toEqual([]);
  });
});

describe("a program that is no working server", () => {
  const withServer = (script: string) =>
    createSandbox().addProgram("redis-server", `[ "$1" = --version ] && exec echo v=7\n${script}`);

  test("is reported by its exit code if it says nothing", async () => {
    withServer("exit 3");
    await expect((await openBackend()).start()).rejects.toMatchObject(failure(/^exit 3$/));
  });

  test("is given up on if it never gets ready", async () => {
    withServer("sleep 60");
    const backend = await openBackend();
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    const outcome = backend.start().catch((error: unknown) => error);
    await vi.waitUntil(() => vi.getTimerCount() > 0);
    vi.runAllTimers();
    expect(await outcome).toMatchObject(failure(/^not ready after 30 s$/));
  });
});
