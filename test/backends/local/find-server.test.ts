import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { findServer } from "../../../src/backends/local/find-server.ts";
import { createLocalBackend } from "../../../src/backends/local/index.ts";
import { createSandbox } from "./sandbox.ts";

const REDIS = "echo Redis server v=7.0.15 sha=00000000:0 malloc=libc bits=64";
const VALKEY = "echo Valkey server v=8.1.1 sha=00000000:0 malloc=libc bits=64";

function installOnly(programs: Record<string, string>) {
  const sandbox = createSandbox();
  vi.stubEnv("PATH", sandbox.bin);
  for (const [name, script] of Object.entries(programs)) sandbox.addProgram(name, script);
  return sandbox;
}

test("Redis is preferred to Valkey", async () => {
  const { bin } = installOnly({ "redis-server": REDIS, "valkey-server": VALKEY });
  expect(await findServer()).toEqual({ program: join(bin, "redis-server"), version: "7.0.15" });
});

test.for<[string, Record<string, string>]>([
  ["missing", {}],
  ["broken", { "redis-server": "exit 127" }],
])("Valkey stands in for a %s Redis", async ([, others]) => {
  const { bin } = installOnly({ ...others, "valkey-server": VALKEY });
  expect(await findServer()).toEqual({ program: join(bin, "valkey-server"), version: "8.1.1" });
});

test("with no server, the back end says so and leaves nothing behind", async () => {
  const { temp } = installOnly({});
  expect(await findServer()).toBeUndefined();
  await expect(createLocalBackend()).rejects.toMatchObject({ reason: { id: "errors.noServer" } });
  expect(readdirSync(temp)).toEqual([]);
});
