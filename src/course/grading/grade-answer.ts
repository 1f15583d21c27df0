import { addAbortListener } from "node:events";
import type { Grade } from "../../lab/grading/grade.ts";
import { Grader } from "../../lab/grading/grader.ts";
import { findExercise } from "./exercises.ts";

const USUAL_SEED_COUNT = 3;

export function seedsFrom(first = 1, count = USUAL_SEED_COUNT): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

export interface GradeOptions {
  readonly seeds?: readonly number[];
  readonly signal?: AbortSignal;
}

/**
 * Grades a learner's answer: each of their grades ends here. Whatever the file does, the result is
 * a Grade. Rejects with the signal's reason if it is aborted.
 */
export async function gradeAnswer(
  lesson: string,
  file: string,
  { seeds = seedsFrom(), signal = new AbortController().signal }: GradeOptions = {},
): Promise<Grade> {
  const exercise = findExercise(lesson);
  signal.throwIfAborted();
  await using grader = new Grader();
  const aborted = Promise.withResolvers<never>();
  using _listener = addAbortListener(signal, () => aborted.reject(signal.reason));
  const grade = await Promise.race([grader.grade(exercise, file, seeds), aborted.promise]);
  return grade;
}
