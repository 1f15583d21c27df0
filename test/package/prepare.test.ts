import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CHECKOUT, createWorkspace } from "./workspace.ts";

const BUILD = `
  const fs = require("node:fs");
  require("tool");
  console.log("chatter");
  fs.mkdirSync("dist", { recursive: true });
  fs.copyFileSync("src/main.js", "dist/main.js");
  if (fs.existsSync("src/broken.js")) process.exit(7);
`;

/** A fresh clone of a tiny project that uses the real script, with real npm and no registry. */
async function createClone() {
  const { path, write, run } = createWorkspace();
  const npm = (args: string[], env?: NodeJS.ProcessEnv) =>
    run("clone", ["npm", "--offline", "--cache", path("cache"), ...args], env);
  const packTool = async (version: string) => {
    write({ "tool/package.json": { name: "tool", version }, "tool/index.js": "" });
    return `./${(await npm(["pack", "../tool"])).stdout.trim()}`;
  };
  const prepare = "node scripts/prepare.ts";
  write({
    "clone/package.json": {
      type: "module",
      scripts: { prepare, prestart: prepare, start: "node dist/main.js", build: "node build.cjs" },
    },
    "clone/scripts/prepare.ts": readFileSync(join(CHECKOUT, "scripts/prepare.ts"), "utf8"),
    "clone/build.cjs": BUILD,
    "clone/src/main.js": "console.log('one')",
  });
  const lockOnly = ["install", "--save-dev", "--package-lock-only", "--ignore-scripts"];
  await npm([...lockOnly, await packTool("1.0.0")]);
  const start = (env?: NodeJS.ProcessEnv) => npm(["start", "--silent"], env);
  return { path, write, npm, packTool, lockOnly, start };
}

describe("npm start", { timeout: 120_000 }, () => {
  test("installs and builds once, on standard error, even in production", async () => {
    const { start } = await createClone();
    expect(await start({ NODE_ENV: "production" })).toEqual({
      stdout: "one\n",
      stderr: expect.stringMatching(/Installing.*Building.*chatter/s),
    });
    expect(await start()).toEqual({ stdout: "one\n", stderr: "" });
  });

  test("rebuilds after an edit, and after a build that failed", async () => {
    const { start, write, path } = await createClone();
    await start();
    write({ "clone/src/main.js": "console.log('two')" });
    expect(await start()).toEqual({ stdout: "two\n", stderr: "Building cachedrill…\nchatter\n" });

    write({ "clone/src/main.js": "console.log('three')", "clone/src/broken.js": "" });
    await expect(start()).rejects.toMatchObject({ code: 7, stdout: "" });
    write({ "clone/src/main.js": "console.log('two')" });
    rmSync(path("clone/src/broken.js"));
    expect((await start()).stdout).toBe("two\n");
  });

  test("reinstalls when the lockfile moves on, but not after an install by hand", async () => {
    const { start, write, path, npm, packTool, lockOnly } = await createClone();
    await start();
    write({ "clone/node_modules/.witness": "" });

    await npm(["install", "--save-dev", await packTool("2.0.0")]);
    await start();
    expect(existsSync(path("clone/node_modules/.witness"))).toBe(true);

    await npm([...lockOnly, await packTool("3.0.0")]);
    await start();
    expect(readFileSync(path("clone/node_modules/tool/package.json"), "utf8")).toContain("3.0.0");
  });
});
