import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";

export const CHECKOUT = resolve(import.meta.dirname, "../..");

/** A folder outside the checkout that lasts as long as the running test. */
export function createWorkspace() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "package test-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  // A user's shell has none of what `npm test` and vitest add to the environment.
  const userEnv = Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV|NODE_PATH|VITEST.*|npm_(package|lifecycle)_.*)$/.test(name),
  );
  const path = (...parts: string[]) => join(root, ...parts);
  return {
    path,
    write: (files: Record<string, string | object>) => {
      for (const [name, content] of Object.entries(files)) {
        mkdirSync(dirname(path(name)), { recursive: true });
        writeFileSync(path(name), typeof content === "string" ? content : JSON.stringify(content));
      }
    },
    run: (folder: string, [program, ...args]: [string, ...string[]], env?: NodeJS.ProcessEnv) => {
      return promisify(execFile)(program, args, {
        cwd: path(folder),
        env: { ...Object.fromEntries(userEnv), CACHEDRILL_HOME: path("home"), ...env },
      });
    },
  };
}

export type Workspace = ReturnType<typeof createWorkspace>;
