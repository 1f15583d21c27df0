import type { Goal } from "../goals.ts";
import type { Lab } from "../lab.ts";
import type { Referee } from "./referee.ts";

/** One situation that an answer is put through, in a world of its own. */
export interface Trial<Name extends string = string> {
  /** Its text is `trials.<id>` in the exercise's content. */
  readonly id: string;
  readonly params: Readonly<Record<Name, number>>;
  /** Sets the scene, calls `lab.begin`, tells the referee what it sees, and resolves when done. */
  run(lab: Lab<Name>, referee: Referee): Promise<void>;
}

/** What `lessons/<id>/exercise/exercise.ts` exports by default. */
export interface Exercise {
  /** All that an answer is graded on. A goal's metric gives its figure a label and a unit. */
  readonly goals: readonly Goal[];
  readonly trials: readonly Trial[];
  /** The id of a goal that `starter.ts` misses. */
  readonly starterMisses: string;
  /**
   * For each file in `wrong/`, by its name without `.ts`, the id of a goal that it misses on every
   * seed, or "error" if it cannot be run to the end.
   */
  readonly wrong: Readonly<Record<string, string>>;
}

/** Checks the names of a trial's parameters wherever they are used. */
export function defineTrial<Name extends string>(trial: Trial<Name>): Trial {
  return trial;
}
