import { BACKEND_KINDS } from "../backends/backend.ts";
import { LESSONS } from "../course/lessons.ts";
import type { Words } from "../course/words.ts";
import type { Lesson } from "../lab/lesson.ts";
import { bold, dim } from "../text/style.ts";
import { sections, wrap } from "../text/wrap.ts";
import { glossary } from "../ui/widgets/glossary.ts";
import type { Options } from "./options.ts";
import { printJson, printLines, textColumns } from "./output.ts";

function lessonJson({ id, experiments }: Lesson, words: Words): object {
  return {
    id,
    title: words.about(id).say("title"),
    exercise: words.has(`exercises.${id}`),
    experiments: experiments.map((experiment) => ({
      id: experiment.id,
      strategies: experiment.strategies,
      backends: BACKEND_KINDS.filter((kind) => kind !== "url" || !experiment.controlsServer),
      params: experiment.params,
      files: experiment.files ?? [],
    })),
  };
}

function lessonLines({ id, experiments }: Lesson, words: Words, columns: number): string[] {
  const rows = experiments.map((each) => [`  ${each.id}`, each.strategies.join(", ")] as const);
  return [
    `${bold(id)}  ${words.say("title")}  ${dim(words.say("term"))}`,
    ...glossary(rows, columns),
  ];
}

export default function list(words: Words, options: Options): void {
  if (options.json) return printJson(LESSONS.map((lesson) => lessonJson(lesson, words)));
  const columns = textColumns();
  const lessons = LESSONS.map((lesson) => lessonLines(lesson, words.about(lesson.id), columns));
  printLines(sections(...lessons, wrap(words.say("cli.listHint"), columns, dim)));
}
