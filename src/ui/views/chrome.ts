import { textOf } from "../../console/line-editor.ts";
import { racesOf } from "../../course/races.ts";
import type { Words } from "../../course/words.ts";
import { formatSeconds } from "../../text/numbers.ts";
import { printable } from "../../text/printable.ts";
import { accent, bold, dim } from "../../text/style.ts";
import { spread, widthOf } from "../../text/width.ts";
import { pack } from "../../text/wrap.ts";
import { type Binding, BINDINGS, type Reach } from "../keys.ts";
import { nextOn } from "../state/proceed.ts";
import {
  isAtHome,
  lessonWords,
  type LiveRace,
  openRaceOf,
  placeOf,
  type State,
  STEPS,
} from "../state/state.ts";
import { progressBar } from "../widgets/marks.ts";
import { provenance } from "./debrief.ts";

const PROMPT = " > ";
const GAP = dim(" · ");

function titleLine(state: State): string {
  const words = lessonWords(state);
  const steps = STEPS.map((step) => {
    const name = words.say(`ui.steps.${step}`);
    return step === state.step ? accent(bold(`[${name}]`)) : dim(name);
  }).join(GAP);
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
  const showsRun = run && !["compare", "strategies", "code"].includes(placeOf(state).page);
  const parts = [
    `${target.experiment.id} ${dim(place)}`,
    ...(showsRun ? [accent(run.spec.strategy)] : []),
    dim(provenance(settings, words)),
  ];
  return spread(` ${parts.join(GAP)}`, showsRun ? runClock(state) : "", size.columns);
}

export function headerLines(state: State): string[] {
  if (!isAtHome(state)) return [titleLine(state), statusLine(state)];
  return ["", ` ${accent(bold("cachedrill"))}  ${state.words.say("ui.home.tagline")}`];
}

/** The prompt, scrolled sideways to keep the cursor in view, and the cursor's column. */
export function promptLine(state: State): { text: string; column: number } {
  const { line, size } = state;
  if (textOf(line) === "") {
    const example = lessonWords(state).say("example");
    const usual = state.run ? "ui.promptHint" : "ui.sandboxHint";
    const hint = state.words.say(openRaceOf(state) ? "races.promptHint" : usual, { example });
    return { text: accent(PROMPT) + dim(hint), column: PROMPT.length };
  }
  const room = size.columns - PROMPT.length - 2;
  const characters = Array.from(printable(line.before)).slice(-room);
  while (widthOf(characters.join("")) > room) characters.shift();
  const before = characters.join("");
  return {
    text: accent(PROMPT) + before + printable(line.after),
    column: PROMPT.length + widthOf(before),
  };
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
  if (textOf(state.line) !== "") return ` ${dim(state.words.say("ui.typingHint"))}`;
  const hints = BINDINGS.filter(
    ({ works, hinted }) => works(state, reach) && hinted?.(state) !== false,
  ).map((binding) => hint(binding, state, reach));
  const help = hints.pop()!;
  return ` ${pack(hints, state.size.columns - widthOf(help) - 4)[0]}  ${help}`;
}
