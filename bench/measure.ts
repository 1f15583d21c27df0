import { spawnSync } from "node:child_process";
import { CLI } from "../scripts/terminal.ts";

export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  /** The target, in the same unit. */
  readonly atMost?: number;
  readonly atLeast?: number;
}

export type Benchmark = (folder: string) => AsyncIterable<Figure> | Iterable<Figure>;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

export function nodeMs(args: readonly string[], env: Record<string, string> = {}): number {
  const startMs = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, {
    env: { ...process.env, ...env },
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed: ${String(stderr)}`);
  return performance.now() - startMs;
}

/** The median wall time of a whole command. */
export function commandMs(line: string, runs = 3, env?: Record<string, string>): number {
  return median(Array.from({ length: runs }, () => nodeMs([CLI, ...line.split(" ")], env)));
}

/** NODE_OPTIONS that run a line of code first, in the app and in its children. */
export function preloading(code: string): Record<string, string> {
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code)}` };
}
