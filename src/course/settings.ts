import { BACKEND_KINDS, type BackendKind } from "../backends/backend.ts";
import type { Experiment, Param, Params } from "../lab/lesson.ts";
import type { RunSpec } from "../lab/protocol.ts";
import { chooseName } from "../text/choose.ts";
import { UserError } from "../text/message.ts";
import { packagePath } from "../text/package-path.ts";
import type { Target } from "./lessons.ts";

const SEED: Param = { default: 1, min: 0, max: 2 ** 32 - 1 };

/** What the user chose for a run, apart from its strategy. */
export interface Settings {
  readonly backend: BackendKind;
  readonly seed: number;
  /** Only the parameters that were changed. */
  readonly overrides: Params;
}

export const DEFAULT_SETTINGS: Settings = { backend: "mock", seed: SEED.default, overrides: {} };

export function parseWholeNumber(
  name: string,
  text: string,
  range: Omit<Param, "default">,
): number {
  const { min, max } = range;
  const value = text.trim() === "" ? NaN : Number(text);
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new UserError("errors.outOfRange", { name, value: text.slice(0, 40), min, max });
}

export function parseSeed(text: string): number {
  return parseWholeNumber("seed", text, SEED);
}

export function parseBackend(text: string): BackendKind {
  // Not echoed back, since an address may hold a password.
  if (/[:@/]/.test(text)) throw new UserError("errors.urlBackend");
  return chooseName("backend", text, BACKEND_KINDS);
}

/** Reads `name=value` pairs. The last one for a name wins. */
export function parseOverrides(experiment: Experiment, pairs: readonly string[]): Params {
  const entries = pairs.map((pair) => {
    const [typedName = "", ...value] = pair.split("=");
    const name = chooseName("param", typedName, Object.keys(experiment.params));
    if (value.length === 0) {
      throw new UserError("errors.noValue", {
        name,
        example: `${experiment.params[name]!.default}`,
      });
    }
    return [name, parseWholeNumber(name, value.join("="), experiment.params[name]!)] as const;
  });
  return Object.fromEntries(entries);
}

export function paramsFor(experiment: Experiment, overrides: Params): Params {
  return Object.fromEntries(
    Object.entries(experiment.params).map(([name, param]) => [
      name,
      overrides[name] ?? param.default,
    ]),
  );
}

export function strategyFile(lessonId: string, strategy: string): string {
  return packagePath("lessons", lessonId, "strategies", `${strategy}.ts`);
}

export function specFor(target: Target, strategy: string, settings: Settings): RunSpec {
  const { lesson, experiment } = target;
  return {
    lesson: lesson.id,
    experiment: experiment.id,
    strategy,
    file: strategyFile(lesson.id, strategy),
    backend: settings.backend,
    seed: settings.seed,
    params: paramsFor(experiment, settings.overrides),
  };
}
