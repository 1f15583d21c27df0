import { resolve } from "node:path";
import { which } from "zx/core";
import { sh } from "./shell.ts";

const PROGRAM_NAMES = ["redis-server", "valkey-server"];

export interface InstalledServer {
  /** An absolute path. */
  readonly program: string;
  readonly version: string;
}

/** The first server on PATH that runs, preferring Redis to Valkey. */
export async function findServer(): Promise<InstalledServer | undefined> {
  for (const name of PROGRAM_NAMES) {
    const found = await which(name, { nothrow: true });
    if (found === null) continue;
    const program = resolve(found);
    const { stdout } = await sh()`${program} --version`;
    const version = /\bv=(\S+)/.exec(stdout)?.[1];
    if (version !== undefined) return { program, version };
  }
  return undefined;
}
