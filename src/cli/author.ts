import { checkExercise } from "../course/grading/check-exercise.ts";
import { checkTexts } from "../course/grading/check-texts.ts";
import { EXERCISES } from "../course/grading/exercises.ts";
import { LANGUAGES } from "../course/language.ts";
import { findTarget, LESSONS } from "../course/lessons.ts";
import type { Words } from "../course/words.ts";
import { type Message, UserError } from "../text/message.ts";
import { labelled } from "../text/wrap.ts";
import { mark } from "../ui/widgets/marks.ts";
import { requireMock, seedsOf } from "./grade.ts";
import type { Options } from "./options.ts";
import { printJson, printLines, textColumns } from "./output.ts";
import { withProgress } from "./progress-bar.ts";

interface Check {
  readonly id: string;
  readonly summary: string;
  readonly problems: readonly Message[];
}

function checkLines({ summary, problems }: Check, words: Words): string[] {
  return [
    ...labelled(`${mark(problems.length === 0)} `, summary, textColumns()),
    ...problems.flatMap((problem) => labelled("  • ", words.tell(problem), textColumns())),
  ];
}

export default async function author(
  words: Words,
  options: Options,
  action = "",
  name?: string,
): Promise<void> {
  if (action.toLowerCase() !== "check")
    throw new UserError("grading.author.unknownAction", { action });
  requireMock(options);
  const lessons = name === undefined ? LESSONS : [findTarget(name).lesson];
  const exercises = EXERCISES.filter(({ lesson }) => lessons.some(({ id }) => id === lesson));
  const seeds = seedsOf(options);
  const checks: Check[] = [
    {
      id: "texts",
      summary: words.say("grading.author.texts", { languages: LANGUAGES.join(", ") }),
      problems: await checkTexts(lessons),
    },
  ];

  await withProgress(async (onProgress) => {
    for (const [index, exercise] of exercises.entries()) {
      const { problems, ...counts } = await checkExercise(exercise, seeds, words, (fraction) =>
        onProgress((index + fraction) / exercises.length),
      );
      const id = `grading.author.${problems.length === 0 ? "exercise" : "exerciseBroken"}`;
      const summary = words.say(id, { ...counts, seeds: seeds.length });
      checks.push({ id: exercise.lesson, summary, problems });
    }
  });

  const ok = checks.every(({ problems }) => problems.length === 0);
  process.exitCode = ok ? 0 : 1;
  if (!options.json) return printLines(checks.flatMap((check) => checkLines(check, words)));
  const told = checks.map((check) => ({
    ...check,
    problems: check.problems.map((each) => words.tell(each)),
  }));
  printJson({ ok, seeds, checks: told });
}
