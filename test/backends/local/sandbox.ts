import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import type { Redis } from "ioredis";
import { onTestFinished, vi } from "vitest";
import type { Server } from "../../../src/backends/backend.ts";
import { connect } from "../../../src/backends/client.ts";
import { createLocalBackend } from "../../../src/backends/local/index.ts";

/** Gives the running test a TMPDIR of its own, with an awkward name, and a folder first on PATH. */
export function createSandbox() {
  const root = mkdtempSync(join(tmpdir(), "local-test-"));
  const temp = join(root, "it's 缓存 $HOME");
  const bin = join(root, "my bin");
  mkdirSync(temp);
  mkdirSync(bin);
  vi.stubEnv("TMPDIR", temp);
  vi.stubEnv("PATH", `${bin}${delimiter}${process.env.PATH}`);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(root, { recursive: true });
  });
  const addProgram = (name: string, script: string) =>
    writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return { root, temp, bin, addProgram };
}

export async function openBackend() {
  const backend = await createLocalBackend();
  onTestFinished(() => backend.close());
  return backend;
}

export function openClient(server: Server): Redis {
  const redis = connect(() => server);
  onTestFinished(() => redis.disconnect());
  return redis;
}

export async function infoField(redis: Redis, name: string): Promise<string | undefined> {
  return new RegExp(`^${name}:(.*)`, "m").exec(await redis.info())?.[1];
}

/** The command lines of the living processes in the groups that these processes lead. */
export function processesInGroups(leaders: readonly number[]): string[] {
  return execFileSync("ps", ["-Aww", "-o", "pgid=,stat=,args="], { encoding: "utf8" })
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(([group, state]) => leaders.includes(Number(group)) && !state?.startsWith("Z"))
    .map((fields) => fields.slice(2).join(" "));
}
