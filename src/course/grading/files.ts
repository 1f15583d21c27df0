import { existsSync, readFileSync } from "node:fs";
import { packagePath } from "../../text/package-path.ts";

/** A file in a lesson's `exercise` folder. */
export function exerciseFile(lesson: string, ...parts: string[]): string {
  return packagePath("lessons", lesson, "exercise", ...parts);
}

/** Loads no exercise, so it is cheap enough for `list`. */
export function hasExercise(lesson: string): boolean {
  return existsSync(exerciseFile(lesson, "starter.ts"));
}

export function solutionSource(lesson: string): string {
  return readFileSync(exerciseFile(lesson, "solution.ts"), "utf8");
}
