import type { Words } from "../../course/words.ts";
import type { Experiment, Lesson } from "../../lab/lesson.ts";
import type { RuleId } from "../../rules/catalogue.ts";
import { markdown } from "../../text/markdown.ts";
import { bold } from "../../text/style.ts";
import { sections } from "../../text/wrap.ts";
import { glossary } from "../widgets/glossary.ts";

export function rulesOf(lesson: Lesson): RuleId[] {
  return [...new Set(lesson.experiments.flatMap(({ rules }) => rules))];
}

export function strategyGlossary(experiment: Experiment, words: Words, columns: number): string[] {
  const rows = experiment.strategies.map((id) => [id, words.say(`strategies.${id}.idea`)] as const);
  return glossary(rows, columns);
}

export function recapLines(lesson: Lesson, allWords: Words, columns: number): string[] {
  const words = allWords.about(lesson.id);
  const rules = rulesOf(lesson).map((id) => [id, words.say(`rules.catalogue.${id}.rule`)] as const);
  return sections(markdown(words.say("recap"), columns), [
    bold(words.say("ui.titles.rules")),
    ...glossary(rules, columns),
  ]);
}
