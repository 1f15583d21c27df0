import { findRace, RACES, raceSpec, type RaceTarget, raceWords } from "../course/races.ts";
import type { Words } from "../course/words.ts";
import type { RaceSpec } from "../lab/race/protocol.ts";
import { chooseName } from "../text/choose.ts";
import { UserError } from "../text/message.ts";
import { dim } from "../text/style.ts";
import { sections, wrap } from "../text/wrap.ts";
import { goToStep } from "../ui/state/navigation.ts";
import { startRace } from "../ui/state/racing.ts";
import { glossary } from "../ui/widgets/glossary.ts";
import type { Options } from "./options.ts";
import { printJson, printLines, textColumns } from "./output.ts";
import { ownStrategy } from "./own-strategy.ts";
import { exploreAll } from "./race-all.ts";
import { canShowScreen, showScreen } from "./screen.ts";
import { settingsFrom } from "./settings.ts";

/** The strategy or file asked for, or else every strategy. */
function specsOf(target: RaceTarget, options: Options): RaceSpec[] {
  const own = ownStrategy(options);
  if (own) return [{ scenario: target.id, ...own }];
  const { strategy } = options;
  const ids =
    strategy === undefined
      ? target.strategies
      : [chooseName("strategy", strategy, target.strategies)];
  return ids.map((id) => raceSpec(target, id));
}

function list(targets: readonly RaceTarget[], words: Words, options: Options): void {
  const races = targets.map((target) => {
    const about = raceWords(words, target);
    const { id, lesson, strategies } = target;
    return { id, lesson: lesson.id, story: about.say("story"), win: about.say("win"), strategies };
  });
  if (options.json) return printJson(races);
  const rows = races.map(
    ({ id, story, win }) => [id, `${story} ${words.say("races.win", { win })}`] as const,
  );
  const columns = textColumns();
  printLines(sections(glossary(rows, columns), wrap(words.say("races.listHint"), columns, dim)));
}

export default async function race(words: Words, options: Options, name?: string): Promise<void> {
  const settings = settingsFrom(options);
  if (settings.backend !== "mock") throw new UserError("errors.raceBackend");
  if (name === undefined && (options.file ?? options.strategy) !== undefined) {
    throw new UserError("errors.raceNeeded", { names: RACES.map(({ id }) => id).join(", ") });
  }
  const targets = name === undefined ? RACES : [findRace(name)];
  const specs = targets.flatMap((target) => specsOf(target, options));
  if (options.all) return exploreAll(specs, words, options);
  if (!canShowScreen(options)) return list(targets, words, options);

  const { lesson } = targets[0]!;
  await showScreen(words, settings, { lesson, experiment: lesson.experiments[0] }, (store) => {
    goToStep(store, "fix");
    startRace(store, targets[0]!, specs[0]!);
  });
}
