import { availableParallelism } from "node:os";
import { runHeadless } from "../lab/run.ts";
import type { Target } from "./lessons.ts";
import type { Result } from "./result.ts";
import { type Settings, specFor } from "./settings.ts";

/** Runs every strategy on the same traffic, as many at once as the machine can take. */
export async function compareStrategies(
  target: Target,
  settings: Settings,
  onProgress: (fraction: number) => void,
  signal?: AbortSignal,
): Promise<Result[]> {
  const specs = target.experiment.strategies.map((id) => specFor(target, id, settings));
  const progress = specs.map(() => 0);
  const results: Result[] = [];
  const waiting = specs.entries();
  const failed = new AbortController();
  const stop = AbortSignal.any(signal ? [signal, failed.signal] : [failed.signal]);

  function advance(index: number, fraction: number): void {
    progress[index] = fraction;
    onProgress(progress.reduce((sum, part) => sum + part) / specs.length);
  }

  async function work(): Promise<void> {
    for (const [index, spec] of waiting) {
      const snapshot = await runHeadless(spec, (fraction) => advance(index, fraction), stop);
      results[index] = { spec, snapshot };
      advance(index, 1);
    }
  }

  // A real run needs a core for its servers too, or it falls behind the wall clock.
  const lanes = Math.ceil(availableParallelism() / (settings.backend === "mock" ? 1 : 2));
  try {
    await Promise.all(Array.from({ length: lanes }, work));
  } finally {
    failed.abort();
  }
  return results;
}
