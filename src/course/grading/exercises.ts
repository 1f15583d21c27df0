import type { Exercise } from "../../lab/grading/exercise.ts";
import { UserError } from "../../text/message.ts";
import { findTarget, LESSONS } from "../lessons.ts";
import type { Words } from "../words.ts";

const FILES = import.meta.glob<Exercise>("../../../lessons/*/exercise/exercise.ts", {
  eager: true,
  import: "default",
});

export interface LessonExercise extends Exercise {
  /** The lesson's id. */
  readonly lesson: string;
}

export const EXERCISES: readonly LessonExercise[] = LESSONS.flatMap(({ id }) => {
  const exercise = FILES[`../../../lessons/${id}/exercise/exercise.ts`];
  return exercise ? [{ ...exercise, lesson: id }] : [];
});

/** Takes a lesson's name as typed. */
export function findExercise(name: string): LessonExercise {
  const { id } = findTarget(name).lesson;
  const exercise = EXERCISES.find(({ lesson }) => lesson === id);
  if (exercise) return exercise;
  const names = EXERCISES.map(({ lesson }) => lesson).join(", ");
  throw new UserError("grading.errors.noExercise", { lesson: id, names });
}

/** Looks in the exercise's file, then the grader's, then the lesson's. */
export function exerciseWords(words: Words, lesson: string): Words {
  return words.about(lesson).within("grading").within(`exercises.${lesson}`);
}
