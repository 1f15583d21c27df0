import { spawnSync } from "node:child_process";
import { onTestFinished } from "vitest";
import { CLI } from "../../scripts/terminal.ts";
import { connect } from "../../src/backends/client.ts";
import { createLocalBackend } from "../../src/backends/local/index.ts";
import { isolated } from "../support/cli.ts";

export function repl(lines, flags = [], env = isolated()) {
  const input = Array.isArray(lines) ? lines.join("\n") : lines;
  return spawnSync(process.execPath, [CLI, "repl", ...flags], { input, env, encoding: "utf8" });
}

export function replJson(lines, flags = [], env) {
  const { stdout } = repl(lines, ["--json", ...flags], env);
  return stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** A real server that stands for the user's own, and a client for looking at it. */
export async function usersRedis() {
  const backend = await createLocalBackend();
  const server = await backend.start();
  const redis = connect(() => server);
  onTestFinished(() => {
    redis.disconnect();
    return backend.close();
  });
  const [, port] = await redis.config("GET", "port");
  return { server, redis, url: `redis://:${server.password}@127.0.0.1:${port}` };
}
