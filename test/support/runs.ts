import { findTarget } from "../../src/course/lessons.ts";
import { specFor } from "../../src/course/settings.ts";
import { runHeadless } from "../../src/lab/run.ts";

export function specOf(target, strategy, { backend = "mock", seed = 1, ...overrides } = {}) {
  return specFor(findTarget(target), strategy, { backend, seed, overrides });
}

const results = new Map();

/** The result of a headless run. Tests of one file share it. */
export function resultOf(target, strategy, settings) {
  const spec = specOf(target, strategy, settings);
  return results.getOrInsertComputed(JSON.stringify(spec), () => runHeadless(spec));
}

export function missedGoals({ goals }) {
  return goals.filter(({ met }) => !met).map(({ id }) => id);
}

export function brokenRules({ rules }) {
  return rules.filter(({ status }) => status === "broken").map(({ id }) => id);
}
