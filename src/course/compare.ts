import { availableParallelism } from "node:os";
import { runHeadless } from "../lab/run.ts";
import { inParallel } from "./in-parallel.ts";
import type { Target } from "./lessons.ts";
import type { Result } from "./result.ts";
import { type Settings, specFor } from "./settings.ts";

/** Runs every strategy on the same traffic, as many at once as the machine can take. */
export function compareStrategies(
  target: Target,
  settings: Settings,
  onProgress: (fraction: number) => void,
  signal?: AbortSignal,
): Promise<Result[]> {
  // A real run needs a core for its servers too, or it falls behind the wall clock.
  const lanes = Math.ceil(availableParallelism() / (settings.backend === "mock" ? 1 : 2));
  return inParallel(
    target.experiment.strategies.map((id) => specFor(target, id, settings)),
    lanes,
    async (spec, advance, stop) => ({ spec, snapshot: await runHeadless(spec, advance, stop) }),
    onProgress,
    signal,
  );
}
