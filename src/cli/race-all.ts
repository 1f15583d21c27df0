import { availableParallelism } from "node:os";
import { inParallel } from "../course/in-parallel.ts";
import { findRace, raceWords } from "../course/races.ts";
import type { Words } from "../course/words.ts";
import type { Exploration, Position, RaceSpec } from "../lab/race/protocol.ts";
import { Race } from "../lab/race/race.ts";
import { printable } from "../text/printable.ts";
import { bad, bold, dim } from "../text/style.ts";
import { fit, widest } from "../text/width.ts";
import { labelled, pack, sections, wrap } from "../text/wrap.ts";
import { mark } from "../ui/widgets/marks.ts";
import { stepLines, storeLines } from "../ui/widgets/race.ts";
import type { Options } from "./options.ts";
import { printJson, printLines, textColumns } from "./output.ts";
import { withProgress } from "./progress-bar.ts";

const MOST_LISTED = 100;

interface Explored extends Exploration {
  readonly spec: RaceSpec;
}

function positionJson(
  { schedule, steps, database, redis, outcome }: Position,
  words: Words,
): object {
  return {
    schedule,
    steps: steps.map(({ who, text, reply }) => ({ who, text: words.tell(text), reply })),
    database,
    redis,
    outcome: words.tell(outcome!.text),
  };
}

function exploredJson(
  { spec, schedules, complete, shortestFailure }: Explored,
  allWords: Words,
): object {
  const words = raceWords(allWords, findRace(spec.scenario));
  return {
    scenario: spec.scenario,
    strategy: spec.strategy,
    complete,
    failing: schedules.filter(({ failed }) => failed).length,
    schedules,
    shortestFailure: shortestFailure ? positionJson(shortestFailure, words) : null,
  };
}

function tally({ schedules, complete }: Explored, words: Words): string {
  const failing = schedules.filter(({ failed }) => failed).length;
  const id = complete ? "row" : "rowIncomplete";
  return words.say(`races.${id}`, { failing, count: schedules.length });
}

function failureLines(
  { spec, shortestFailure }: Explored,
  words: Words,
  columns: number,
): string[] {
  const position = shortestFailure!;
  const title = words.say("races.shortest", {
    strategy: spec.strategy,
    schedule: position.schedule,
  });
  return [
    ...wrap(title, columns, bold),
    ...stepLines(position, words, columns),
    ...storeLines(position, words, columns),
    ...labelled(`${bad(words.say("races.failure"))} `, words.tell(position.outcome!.text), columns),
  ];
}

function scenarioLines(
  id: string,
  all: readonly Explored[],
  allWords: Words,
  columns: number,
): string[] {
  const words = raceWords(allWords, findRace(id));
  const names = all.map(({ spec }) => printable(spec.strategy));
  const failing = all.find(({ shortestFailure }) => shortestFailure);
  const listed = all.length === 1 ? all[0]!.schedules : [];
  const schedules = listed
    .slice(0, MOST_LISTED)
    .map(({ schedule, failed }) => `${mark(!failed)} ${schedule}`);
  return sections(
    [
      ...labelled(`${bold(id)}  `, words.say("story"), columns),
      ...all.map((each, index) => {
        const name = fit(names[index]!, widest(names));
        return `${mark(each.complete && !each.shortestFailure)} ${name}  ${tally(each, words)}`;
      }),
    ],
    pack(listed.length > MOST_LISTED ? [...schedules, "…"] : schedules, columns),
    failing ? failureLines(failing, words, columns) : [],
  );
}

export async function exploreAll(
  specs: readonly RaceSpec[],
  words: Words,
  options: Options,
): Promise<void> {
  async function explore(spec: RaceSpec): Promise<Explored> {
    await using race = new Race();
    return { spec, ...(await race.explore(spec)) };
  }
  const all = await withProgress((onProgress) =>
    inParallel(specs, availableParallelism(), explore, onProgress),
  );
  if (options.json) return printJson(all.map((each) => exploredJson(each, words)));
  const columns = textColumns();
  const byScenario = Map.groupBy(all, ({ spec }) => spec.scenario);
  printLines(
    sections(
      ...Array.from(byScenario, ([id, group]) => scenarioLines(id, group, words, columns)),
      wrap(words.say("races.counts"), columns, dim),
    ),
  );
}
