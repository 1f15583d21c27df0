import { drawHint, drawLine, isEngaged } from "../../console/view.ts";
import { racesOf } from "../../course/races.ts";
import { stepsOf } from "../../course/steps.ts";
import type { Words } from "../../course/words.ts";
import { formatSeconds } from "../../text/numbers.ts";
import { printable } from "../../text/printable.ts";
import { accent, bold, dim } from "../../text/style.ts";
import { spread, widthOf } from "../../text/width.ts";
import { pack } from "../../text/wrap.ts";
import { type Binding, BINDINGS, type Reach } from "../keys.ts";
import { LAB_COMMANDS } from "../state/lab-commands.ts";
import { nextOn } from "../state/proceed.ts";
import {
  isAtHome,
  lessonWords,
  type LiveRace,
  openRaceOf,
  type Page,
  placeOf,
  type State,
} from "../state/state.ts";
import { progressBar } from "../widgets/marks.ts";
import { provenance } from "./debrief.ts";

const PROMPT = " > ";
const WITHOUT_RUN: readonly Page[] = [
  "compare",
  "strategies",
  "code",
  "exercise",
  "hints",
  "solution",
];
const GAP = dim(" · ");

function titleLine(state: State): string {
  const words = lessonWords(state);
  const steps = stepsOf(state.target.lesson, state.words)
    .map((step) => {
      const name = words.say(`ui.steps.${step}`);
      return step === state.step ? accent(bold(`[${name}]`)) : dim(name);
    })
    .join(GAP);
  const title = ` ${bold(words.say("title"))} ${dim(words.say("term"))}`;
  return spread(title, `${steps} `, state.size.columns);
}

function runClock({ run, speed, settings, words, size }: State): string {
  if (!run?.snapshot || run.failure) return "";
  const { nowMs, durationMs } = run.snapshot;
  const paced = settings.backend === "mock" && speed !== 1 ? `${speed}× ` : "";
  const mode = run.finished ? words.say("ui.done") : run.paused ? words.say("ui.paused") : paced;
  const bar = progressBar(nowMs / durationMs, size.columns >= 100 ? 24 : 6);
  return `${bold(mode.trim())} ${formatSeconds(nowMs)} ${bar} `;
}

function raceStatus({ target, spec }: LiveRace, words: Words): string {
  const races = racesOf(target.lesson);
  const place = `${races.indexOf(target) + 1}/${races.length}`;
  return ` ${[words.say("races.title"), `${target.id} ${dim(place)}`, accent(printable(spec.strategy))].join(GAP)}`;
}

function statusLine(state: State): string {
  const { target, run, settings, words, size } = state;
  const race = openRaceOf(state);
  if (race) return raceStatus(race, words);
  const { experiments } = target.lesson;
  const place = `${experiments.indexOf(target.experiment) + 1}/${experiments.length}`;
  const showsRun = run && !WITHOUT_RUN.includes(placeOf(state).page);
  const experiment = `${target.experiment.id} ${dim(place)}`;
  const strategy = showsRun ? [accent(run.spec.strategy)] : [];
  const clock = showsRun ? runClock(state) : "";
  const whole = provenance(settings, words);
  const clauses = whole.split(/(?=, |，)/);
  // Whole parts go when room is short, but never the first clause, which says mock or real.
  const choices = [
    ...clauses.map((_, dropped) => [
      experiment,
      ...strategy,
      dim(clauses.slice(0, clauses.length - dropped).join("")),
    ]),
    [...strategy, dim(clauses[0]!)],
    [dim(clauses[0]!)],
  ].map((parts) => ` ${parts.join(GAP)}`);
  const fitting = choices.find((text) => widthOf(text) + widthOf(clock) < size.columns);
  return spread(fitting ?? choices.at(-1)!, clock, size.columns);
}

export function headerLines(state: State): string[] {
  if (!isAtHome(state)) return [titleLine(state), statusLine(state)];
  return ["", ` ${accent(bold("cachedrill"))}  ${state.words.say("ui.home.tagline")}`];
}

/** The prompt, and the cursor's column. */
export function promptLine(state: State): { text: string; column: number } {
  if (isEngaged(state.prompt)) return drawLine(state.prompt, PROMPT, state.size.columns);
  const example = lessonWords(state).say("example");
  const place = state.settings.backend === "url" ? "url" : "lab";
  const usual = `ui.promptHints.${place}.${state.run && !state.consent ? "running" : "idle"}`;
  const hint = state.words.say(openRaceOf(state) ? "races.promptHint" : usual, { example });
  return { text: accent(PROMPT) + dim(hint), column: PROMPT.length };
}

function hint({ id, shown }: Binding, state: State, reach: Reach): string {
  const word =
    id === "enter"
      ? `ui.enter.${nextOn(state)!.label}`
      : `ui.keys.${id}.${id === "move" && !reach.isMenu ? "scroll" : "hint"}`;
  return `${accent(shown)} ${dim(state.words.say(word))}`;
}

/** As many of the keys that work here as fit. The last, help, always does. */
export function footerLine(state: State, reach: Reach): string {
  const typing = drawHint(state.prompt, LAB_COMMANDS, state.words, state.size.columns - 2);
  if (typing) return ` ${typing}`;
  const hints = BINDINGS.filter(
    ({ works, hinted }) => works(state, reach) && hinted?.(state) !== false,
  ).map((binding) => hint(binding, state, reach));
  const help = hints.pop()!;
  return ` ${pack(hints, state.size.columns - widthOf(help) - 4)[0]}  ${help}`;
}
