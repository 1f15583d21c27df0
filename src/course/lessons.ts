import type { Experiment, Lesson } from "../lab/lesson.ts";
import type { RunSpec } from "../lab/protocol.ts";
import { chooseById } from "../text/choose.ts";

export const LESSONS: readonly Lesson[] = Object.values(
  import.meta.glob<Lesson>("../../lessons/*/lesson.ts", { eager: true, import: "default" }),
).sort((a, b) => a.order - b.order);

export interface Target {
  readonly lesson: Lesson;
  readonly experiment: Experiment;
}

/** Reads `lesson` or `lesson/experiment`. */
export function findTarget(name: string): Target {
  const [lessonName = "", ...rest] = name.split("/");
  const lesson = chooseById("lesson", lessonName, LESSONS);
  const experimentName = rest.join("/");
  const experiment = experimentName
    ? chooseById("experiment", experimentName, lesson.experiments)
    : lesson.experiments[0];
  return { lesson, experiment };
}

export function targetOf({ lesson, experiment }: RunSpec): Target {
  return findTarget(`${lesson}/${experiment}`);
}
