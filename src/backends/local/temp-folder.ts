import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import type { Writable } from "node:stream";
import type { ProcessOutput } from "zx/core";
import { ServerFailure } from "./failure.ts";
import { sh } from "./shell.ts";

export interface TempFolder {
  makeSubfolder(): string;
  /** A pipe for a process that writes here to inherit: the folder lasts while any has it open. */
  hold(): Writable;
  /** Lets go of the folder, and resolves once every other holder has too and it is gone. */
  release(): Promise<void>;
}

/**
 * A private folder that cannot outlive its users. A small shell makes it, and removes it at end of
 * file on a pipe, which the kernel delivers however they die.
 */
export async function createTempFolder(): Promise<TempFolder> {
  const guard = sh()`
    trap '' HUP INT PIPE TERM
    folder=$(mktemp -d ${resolve(tmpdir(), "cachedrill-XXXXXXXX")}) || exit
    printf '%s\\n' "$folder"
    read -r _
    rm -rf "$folder"
  `;
  const [path] = await Promise.race([
    once(createInterface(guard.stdout), "line"),
    guard.then(fail),
  ]);
  const assertHeld = (): void => {
    if (guard.stdin.destroyed) throw new Error("The back end is closed");
  };
  return {
    makeSubfolder() {
      assertHeld();
      return mkdtempSync(join(path, "server-"));
    },
    hold() {
      assertHeld();
      return guard.stdin;
    },
    async release() {
      // Not end(), which would shut the pipe for the other holders too.
      guard.stdin.destroy();
      await guard;
    },
  };
}

function fail({ stderr }: ProcessOutput): never {
  throw new ServerFailure(stderr);
}
