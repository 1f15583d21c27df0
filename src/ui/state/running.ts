import { compareStrategies } from "../../course/compare.ts";
import { specFor } from "../../course/settings.ts";
import { Run } from "../../lab/run.ts";
import { reasonOf, UserError } from "../../text/message.ts";
import type { LiveRun } from "./state.ts";
import type { Store } from "./store.ts";

export const SLOWEST = 0.25;
export const FASTEST = 16;

function updateRun(store: Store, changes: Partial<LiveRun>): void {
  store.update({ run: { ...store.state.run!, ...changes } });
}

export function stopRun(store: Store): void {
  void store.child?.stop();
  store.child = undefined;
  store.update({ run: undefined, sandboxRules: [] });
}

export function startRun(store: Store, strategy: string): void {
  stopRun(store);
  const { target, settings, speed } = store.state;
  const spec = specFor(target, strategy, settings);
  store.update({ run: { spec, finished: false, paused: false } });
  store.child = new Run(spec, {
    speed,
    onSnapshot: (snapshot) => updateRun(store, { snapshot }),
    onFailure(failure) {
      store.child = undefined;
      updateRun(store, { failure });
    },
  });
  store.child.result.then(
    (snapshot) => updateRun(store, { snapshot, finished: true, paused: false }),
    () => {},
  );
}

export function isRunning({ run }: { run?: LiveRun }): boolean {
  return run !== undefined && !run.finished && !run.failure;
}

/** The child of the run in progress. */
export function runningChild(store: Store): Run {
  if (!isRunning(store.state)) throw new UserError("errors.notRunning");
  return store.child!;
}

function pace(store: Store, speed: number): void {
  const child = runningChild(store);
  if (store.state.settings.backend !== "mock") throw new UserError("errors.realTime");
  child.pace(speed);
  updateRun(store, { paused: speed === 0 });
}

export function togglePause(store: Store): void {
  pace(store, store.state.run?.paused ? store.state.speed : 0);
}

export function skip(store: Store): void {
  pace(store, Infinity);
}

export function setSpeed(store: Store, asked: number): void {
  const speed = Math.min(FASTEST, Math.max(SLOWEST, asked));
  if (isRunning(store.state)) pace(store, speed);
  store.update({ speed });
}

export function stopComparison(store: Store): void {
  store.comparing?.abort();
  store.update({ comparison: undefined });
}

/** Results are kept until the experiment or a setting changes. */
export function startComparison(store: Store): void {
  const { comparison, target, settings } = store.state;
  if (comparison && !comparison.failure) return;
  const { signal } = (store.comparing = new AbortController());
  const onProgress = (progress: number): void => {
    if (!signal.aborted) store.update({ comparison: { progress } });
  };
  onProgress(0);
  compareStrategies(target, settings, onProgress, signal).then(
    (results) => signal.aborted || store.update({ comparison: { progress: 1, results } }),
    (error: unknown) =>
      signal.aborted || store.update({ comparison: { progress: 0, failure: reasonOf(error) } }),
  );
}
