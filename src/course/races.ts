import type { Lesson } from "../lab/lesson.ts";
import type { RaceSpec } from "../lab/race/protocol.ts";
import type { Scenario } from "../lab/race/scenario.ts";
import { chooseById } from "../text/choose.ts";
import { LESSONS } from "./lessons.ts";
import { strategyFile } from "./settings.ts";
import type { Words } from "./words.ts";

const FILES = import.meta.glob<Scenario[]>("../../lessons/*/races.ts", {
  eager: true,
  import: "default",
});

export interface RaceTarget extends Scenario {
  readonly lesson: Lesson;
}

export const RACES: readonly RaceTarget[] = LESSONS.flatMap((lesson) =>
  (FILES[`../../lessons/${lesson.id}/races.ts`] ?? []).map((scenario) => ({ ...scenario, lesson })),
);

export function racesOf(lesson: Lesson): RaceTarget[] {
  return RACES.filter((race) => race.lesson === lesson);
}

/** A lesson's id stands for its first race. */
export function findRace(name: string): RaceTarget {
  return (
    RACES.find(({ lesson }) => lesson.id === name.toLowerCase()) ?? chooseById("race", name, RACES)
  );
}

export function raceSpec({ id, lesson }: RaceTarget, strategy: string): RaceSpec {
  return { scenario: id, strategy, file: strategyFile(lesson.id, strategy) };
}

export function raceWords(words: Words, { id, lesson }: RaceTarget): Words {
  return words.about(lesson.id).within(`races.scenarios.${id}`);
}
