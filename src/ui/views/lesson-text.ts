import type { Mark } from "../../course/progress/marks.ts";
import { isTicked } from "../../course/progress/ticks.ts";
import type { Words } from "../../course/words.ts";
import type { Experiment, Lesson } from "../../lab/lesson.ts";
import type { RuleId } from "../../rules/catalogue.ts";
import { markdown } from "../../text/markdown.ts";
import { bold, dim } from "../../text/style.ts";
import { sections, wrap } from "../../text/wrap.ts";
import { glossary } from "../widgets/glossary.ts";
import { withBox } from "../widgets/progress.ts";

export function rulesOf(lesson: Lesson): RuleId[] {
  return [...new Set(lesson.experiments.flatMap(({ rules }) => rules))];
}

export function strategyGlossary(experiment: Experiment, words: Words, columns: number): string[] {
  const rows = experiment.strategies.map((id) => [id, words.say(`strategies.${id}.idea`)] as const);
  return glossary(rows, columns);
}

/** With the learner's marks, the rules that they vouch for get their boxes. */
export function recapLines(
  lesson: Lesson,
  allWords: Words,
  columns: number,
  marks?: readonly Mark[],
): string[] {
  const words = allWords.about(lesson.id);
  const ids = rulesOf(lesson);
  const rules = ids.map((id) => {
    const rule = words.say(`rules.catalogue.${id}.rule`);
    return [id, marks ? withBox(id, rule, marks) : rule] as const;
  });
  const hasBoxes = marks && ids.some((id) => isTicked(id, marks) !== undefined);
  return sections(
    markdown(words.say("recap"), columns),
    [bold(words.say("ui.titles.rules")), ...glossary(rules, columns)],
    hasBoxes ? wrap(words.say("progress.tickHint"), columns, dim) : [],
  );
}
