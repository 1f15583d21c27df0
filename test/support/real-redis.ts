import { spawnSync } from "node:child_process";

const installed = ["redis-server", "valkey-server"].some(
  (program) => spawnSync(program, ["--version"]).status === 0,
);

/** In CI a missing server must fail the tests that need one, not skip them. */
export const hasRealRedis = installed || process.env.CI === "true";
