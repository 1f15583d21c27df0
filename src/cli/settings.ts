import {
  DEFAULT_SETTINGS,
  parseBackend,
  parseOverrides,
  parseSeed,
  type Settings,
} from "../course/settings.ts";
import type { Experiment } from "../lab/lesson.ts";
import { UserError } from "../text/message.ts";
import type { Options } from "./options.ts";

export function settingsFrom({ backend, seed, set }: Options, experiment?: Experiment): Settings {
  if (set && !experiment) throw new UserError("errors.setNeedsLesson");
  return {
    backend: backend === undefined ? DEFAULT_SETTINGS.backend : parseBackend(backend),
    seed: seed === undefined ? DEFAULT_SETTINGS.seed : parseSeed(seed),
    overrides: set && experiment ? parseOverrides(experiment, set) : {},
  };
}
