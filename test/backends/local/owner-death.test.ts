import { type ChildProcess, fork } from "node:child_process";
import { on, once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { findServer } from "../../../src/backends/local/find-server.ts";
import { hasRealRedis } from "../../support/real-redis.ts";
import { createSandbox, processesInGroups } from "./sandbox.ts";

const A_MOMENT = { timeout: 3000 };

/** Starts owner.ts with a redis-server that notes its process id and runs `prelude` first. */
async function startOwner(prelude = "") {
  const { program } = (await findServer())!;
  const { root, temp, addProgram } = createSandbox();
  const pidFile = join(root, "pids");
  writeFileSync(pidFile, "");
  addProgram(
    "redis-server",
    `if [ "$1" != --version ]; then echo $$ >>"${pidFile}"; ${prelude}\nfi; exec "${program}" "$@"`,
  );
  const owner = fork(join(import.meta.dirname, "owner.ts"), {
    detached: true,
    execArgv: [],
    stdio: "ignore",
  });
  onTestFinished(() => void owner.kill("SIGKILL"));
  const messages = on(owner, "message", { close: ["exit"] });
  const serverPids = () => readFileSync(pidFile, "utf8").split("\n").filter(Boolean).map(Number);
  return {
    owner,
    exited: once(owner, "exit"),
    nextMessage: async () => (await messages.next()).value?.[0],
    leftovers: () => ({ processes: processesInGroups(serverPids()), folders: readdirSync(temp) }),
  };
}

const NOTHING = { processes: [], folders: [] };

const ENDINGS: Record<string, (owner: ChildProcess) => unknown> = {
  "process.exit": (owner) => owner.send("exit"),
  "an uncaught error": (owner) => owner.send("throw"),
  "Ctrl-C to its group": (owner) => process.kill(-owner.pid!, "SIGINT"),
  "SIGHUP to its group": (owner) => process.kill(-owner.pid!, "SIGHUP"),
  SIGTERM: (owner) => owner.kill("SIGTERM"),
  "kill -9": (owner) => owner.kill("SIGKILL"),
  "kill -9 of its group": (owner) => process.kill(-owner.pid!, "SIGKILL"),
};

describe.skipIf(!hasRealRedis)("nothing outlives the owner", { timeout: 30_000 }, () => {
  test.for(Object.entries(ENDINGS))("ended by %s in mid-save", async ([, end]) => {
    const { owner, exited, nextMessage, leftovers } = await startOwner();
    expect([await nextMessage(), await nextMessage()]).toEqual(["starting", "saving"]);
    // Two servers, a watcher for each, and the fork.
    expect(leftovers().processes).toHaveLength(5);
    expect(leftovers().folders).toHaveLength(1);

    end(owner);
    await exited;
    await expect.poll(leftovers, A_MOMENT).toEqual(NOTHING);
  });

  test("killed while a server is still starting", async () => {
    const { owner, exited, leftovers } = await startOwner("sleep 60");
    await vi.waitUntil(() => leftovers().processes.includes("sleep 60"), { timeout: 10_000 });

    owner.kill("SIGKILL");
    await exited;
    await expect.poll(leftovers, A_MOMENT).toEqual(NOTHING);
  });

  test.for([10, 20, 25, 30, 40, 60])("killed %i ms into start-up", async (delayMs) => {
    const { owner, exited, nextMessage, leftovers } = await startOwner();
    await nextMessage();
    await sleep(delayMs);

    owner.kill("SIGKILL");
    await exited;
    // A shell launched just before the kill needs time to show itself.
    await sleep(100);
    await expect.poll(leftovers, A_MOMENT).toEqual(NOTHING);
  });
});
