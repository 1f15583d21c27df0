import { parseLanguage, rememberLanguage } from "../../course/language.ts";
import { racesOf } from "../../course/races.ts";
import { parseBackend, parseOverrides, parseSeed, splitPairs } from "../../course/settings.ts";
import { loadWords } from "../../course/words.ts";
import { chooseById, chooseName } from "../../text/choose.ts";
import { UserError } from "../../text/message.ts";
import { changeSettings, goHome, open, play, switchTo } from "./navigation.ts";
import { FASTEST, runningChild, setSpeed, skip, SLOWEST, togglePause } from "./running.ts";
import { openRace, raceWith } from "./racing.ts";
import { openRaceOf, strategyInView } from "./state.ts";
import type { Store } from "./store.ts";

export interface LabCommand {
  readonly id: string;
  /** Shown in help. In angle brackets if it is required. */
  readonly argument?: string;
  /** Its argument may hold a path, so full-width characters and spaces stay as typed. */
  readonly verbatim?: boolean;
  act(store: Store, argument: string): void;
}

export function switchLanguage(store: Store, name: string): void {
  const language = parseLanguage(name);
  rememberLanguage(language);
  void loadWords(language).then((words) => store.update({ words }));
}

function use(store: Store, name: string): void {
  const race = openRaceOf(store.state);
  if (race) raceWith(store, chooseName("strategy", name, race.target.strategies));
  else play(store, chooseName("strategy", name, store.state.target.experiment.strategies));
}

function race(store: Store, name: string): void {
  const races = racesOf(store.state.target.lesson);
  openRace(store, name && races.length > 0 ? chooseById("race", name, races) : undefined);
}

function set(store: Store, pairs: string): void {
  if (!pairs) return open(store, "params");
  const { target, settings } = store.state;
  const changed = parseOverrides(target.experiment, splitPairs(pairs));
  changeSettings(store, { overrides: { ...settings.overrides, ...changed } });
}

function fault(store: Store, name: string): void {
  const child = runningChild(store);
  const faults = store.state.run?.snapshot?.faults ?? [];
  if (faults.length === 0) throw new UserError("errors.noFaults");
  child.fault(chooseName("fault", name, faults));
}

function speed(store: Store, text: string): void {
  const value = Number(text.replace(/[x×]$/i, ""));
  if (!(value >= SLOWEST && value <= FASTEST)) {
    throw new UserError("errors.speed", { min: SLOWEST, max: FASTEST });
  }
  setSpeed(store, value);
}

function experiment(store: Store, name: string): void {
  const { lesson } = store.state.target;
  switchTo(store, { lesson, experiment: chooseById("experiment", name, lesson.experiments) });
}

/** Every `:` command. Help is drawn from this table. */
export const LAB_COMMANDS: readonly LabCommand[] = [
  { id: "run", act: (store) => play(store, strategyInView(store.state)) },
  { id: "use", argument: "<strategy>", act: use },
  { id: "experiment", argument: "<id>", act: experiment },
  { id: "set", argument: "[name=value]", verbatim: true, act: set },
  { id: "fault", argument: "<name>", act: fault },
  { id: "pause", act: togglePause },
  { id: "speed", argument: "<times>", act: speed },
  { id: "skip", act: skip },
  { id: "compare", act: (store) => open(store, "compare") },
  { id: "code", act: (store) => open(store, "code") },
  { id: "race", argument: "[scenario]", act: race },
  { id: "rules", act: (store) => open(store, "rules") },
  { id: "log", act: (store) => open(store, "log") },
  {
    id: "seed",
    argument: "<number>",
    act: (store, text) => changeSettings(store, { seed: parseSeed(text) }),
  },
  {
    id: "backend",
    argument: "<mock|local|URL>",
    act: (store, text) => changeSettings(store, parseBackend(text)),
  },
  { id: "lang", argument: "<en|zh>", act: switchLanguage },
  { id: "home", act: (store) => goHome(store) },
  { id: "help", act: (store) => open(store, "help") },
  { id: "quit", act: (store) => store.update({ quitting: true }) },
];

export function usageOf({ id, argument }: LabCommand): string {
  return argument ? `:${id} ${argument}` : `:${id}`;
}

/** `line` is what follows the colon. */
export function obeyLabCommand(store: Store, line: string): void {
  const [name = "", ...rest] = line.normalize("NFKC").trim().split(/\s+/);
  const command = chooseById("labCommand", name || "help", LAB_COMMANDS);
  if (command.argument?.startsWith("<") && rest.length === 0) {
    throw new UserError("errors.labUsage", { usage: usageOf(command) });
  }
  command.act(store, command.verbatim ? line.trim().replace(/^\S+\s*/, "") : rest.join(" "));
}
