import { existsSync, globSync } from "node:fs";
import { availableParallelism } from "node:os";
import { relative } from "node:path";
import type { Grade } from "../../lab/grading/grade.ts";
import { Grader } from "../../lab/grading/grader.ts";
import type { Message, Values } from "../../text/message.ts";
import { inParallel } from "../in-parallel.ts";
import type { Words } from "../words.ts";
import { exerciseWords, type LessonExercise } from "./exercises.ts";
import { exerciseFile } from "./files.ts";
import { replayCommand } from "./report.ts";

const FEWEST_OTHER_RIGHT = 2;

/** A shipped answer, and what it must give: "pass", "error", or the id of a goal that it misses. */
type Sample = readonly [name: string, expected: string];

export interface ExerciseCheck {
  readonly lesson: string;
  readonly right: number;
  readonly wrong: number;
  readonly problems: readonly Message[];
}

function problem(id: string, values: Values): Message {
  return { id: `grading.author.${id}`, values };
}

function outcomesOf({ verdict, goals }: Grade): string[] {
  return verdict === "fail" ? goals.filter(({ met }) => !met).map(({ id }) => id) : [verdict];
}

// Seed by seed, so that a wrong answer cannot be caught by luck.
async function checkSample(
  exercise: LessonExercise,
  [name, expected]: Sample,
  seeds: readonly number[],
  words: Words,
): Promise<Message[]> {
  const file = relative(".", exerciseFile(exercise.lesson, name));
  if (!existsSync(file)) return [problem("missingFile", { file })];
  for await (const grade of gradeEach(exercise, file, seeds)) {
    const outcomes = outcomesOf(grade);
    if (!outcomes.includes(expected)) {
      const [got, command] = [outcomes.join(", "), replayCommand(grade)];
      return [problem("unexpected", { file: name, expected, got, command })];
    }
    const events = grade.goals.flatMap(({ evidence }) => evidence.map(({ id }) => `events.${id}`));
    const id = events.find((event) => !words.has(event));
    if (id) return [problem("missingText", { language: words.language, id })];
  }
  return [];
}

async function* gradeEach(
  exercise: LessonExercise,
  file: string,
  seeds: readonly number[],
): AsyncGenerator<Grade> {
  const waiting = [...seeds];
  while (waiting.length > 0) {
    await using grader = new Grader();
    let grade: Grade | undefined;
    while (waiting.length > 0 && grade?.verdict !== "error") {
      yield (grade = await grader.grade(exercise, file, waiting.splice(0, 1)));
    }
  }
}

/** Proves that the right answers pass, and that the others fail for the reason intended. */
export async function checkExercise(
  exercise: LessonExercise,
  seeds: readonly number[],
  allWords: Words,
  onProgress: (fraction: number) => void = () => {},
): Promise<ExerciseCheck> {
  const { lesson, goals, starterMisses } = exercise;
  const filesIn = (folder: string): string[] =>
    globSync("*.ts", { cwd: exerciseFile(lesson, folder) }).map((name) => `${folder}/${name}`);
  const others = filesIn("right");
  const right = ["solution.ts", ...others].map((name): Sample => [name, "pass"]);
  const wrong = Object.entries(exercise.wrong).map(([id, goal]): Sample => [
    `wrong/${id}.ts`,
    goal,
  ]);

  const gaps = [
    ...(others.length < FEWEST_OTHER_RIGHT
      ? [problem("fewRight", { count: FEWEST_OTHER_RIGHT })]
      : []),
    ...filesIn("wrong")
      .filter((file) => !wrong.some(([name]) => name === file))
      .map((file) => problem("unlisted", { file })),
    ...goals
      .filter(({ id }) => !wrong.some(([, goal]) => goal === id))
      .map(({ id }) => problem("untested", { goal: id })),
  ];
  const words = exerciseWords(allWords, lesson);
  const surprises = await inParallel(
    [...right, ["starter.ts", starterMisses] as const, ...wrong],
    availableParallelism(),
    (sample) => checkSample(exercise, sample, seeds, words),
    onProgress,
  );
  return {
    lesson,
    right: right.length,
    wrong: wrong.length,
    problems: [...gaps, ...surprises.flat()],
  };
}
