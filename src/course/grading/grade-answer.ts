import { addAbortListener } from "node:events";
import type { Grade } from "../../lab/grading/grade.ts";
import { Grader } from "../../lab/grading/grader.ts";
import type { Progress } from "../progress/store.ts";
import { findExercise } from "./exercises.ts";

const USUAL_SEED_COUNT = 3;

export function seedsFrom(first = 1, count = USUAL_SEED_COUNT): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

export interface GradeOptions {
  readonly seeds?: readonly number[];
  readonly signal?: AbortSignal;
  /** Where the verdict is kept. */
  readonly progress?: Progress;
}

/**
 * Grades a learner's answer: each of their grades ends here. Whatever the file does, the result is
 * a Grade. Rejects with the signal's reason if it is aborted.
 */
export async function gradeAnswer(
  lesson: string,
  file: string,
  { seeds = seedsFrom(), signal = new AbortController().signal, progress }: GradeOptions = {},
): Promise<Grade> {
  const exercise = findExercise(lesson);
  signal.throwIfAborted();
  await using grader = new Grader();
  const aborted = Promise.withResolvers<never>();
  using _listener = addAbortListener(signal, () => aborted.reject(signal.reason));
  const grade = await Promise.race([grader.grade(exercise, file, seeds), aborted.promise]);
  progress?.record("grade", exercise.lesson, grade.verdict);
  return grade;
}
