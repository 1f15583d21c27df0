import { racesOf } from "../course/races.ts";
import { experimentBy, back, moveTo, open, play, stepBy, toggle } from "./state/navigation.ts";
import { beginExercise, editAnswer } from "./state/exercising.ts";
import { switchLanguage } from "./state/lab-commands.ts";
import { nextOn } from "./state/proceed.ts";
import {
  makeMove,
  openRace,
  raceBy,
  raceStrategyBy,
  restartRace,
  solveRace,
  undoMove,
} from "./state/racing.ts";
import { isRunning, setSpeed, skip, togglePause } from "./state/running.ts";
import {
  isAtHome,
  OWN_STRATEGY,
  type Page,
  placeOf,
  type State,
  strategyInView,
} from "./state/state.ts";
import type { Store } from "./state/store.ts";

/** How far the page shown lets the learner move. */
export interface Reach {
  /** The last position. */
  readonly last: number;
  readonly isMenu: boolean;
}

export interface Binding {
  /** A key of `ui.keys`, which has its help and its word in the footer. */
  readonly id: string;
  readonly keys: readonly string[];
  readonly shown: string;
  readonly works: (state: State, reach: Reach) => boolean;
  /** Where the footer names it. By default, wherever it works. */
  readonly hinted?: (state: State) => boolean;
  readonly onlyInRace?: boolean;
  act(store: Store, key: string, reach: Reach): void;
}

const PAGE_LINES = 12;
const MOVES: Readonly<Record<string, number>> = {
  up: -1,
  down: 1,
  pageup: -PAGE_LINES,
  pagedown: PAGE_LINES,
};

/** The key for each mover of a race. No race has both a third client and a fault. */
export const MOVE_KEYS: Readonly<Record<string, string>> = { A: "1", B: "2", C: "3", X: "3" };

const always = (): boolean => true;
const never = (): boolean => false;
const inLesson = (state: State): boolean => !isAtHome(state);
const on =
  (...pages: Page[]) =>
  (state: State): boolean =>
    pages.includes(placeOf(state).page);
const isPaced = (state: State): boolean =>
  on("run")(state) && isRunning(state) && state.settings.backend === "mock";
const isOver = (state: State): boolean => on("run", "debrief")(state) && !isRunning(state);

function pageKey(page: Page, key: string, hinted: Binding["hinted"]): Binding {
  return {
    id: page,
    keys: [key],
    shown: key,
    works: inLesson,
    hinted,
    act: (store) => toggle(store, page),
  };
}

const RACE_BINDINGS = (
  [
    {
      id: "raceMove",
      keys: ["1", "2", "3"],
      shown: "1-3",
      act(store, key) {
        const third = store.state.race!.target.fault ? "X" : "C";
        makeMove(store, ["A", "B", third][Number(key) - 1]!);
      },
    },
    { id: "undo", keys: ["backspace"], shown: "⌫", act: undoMove },
    { id: "solve", keys: [">", "》"], shown: ">", act: solveRace },
    {
      id: "raceStrategy",
      keys: ["up", "down"],
      shown: "↑↓",
      act: (store, key) => raceStrategyBy(store, key === "down" ? 1 : -1),
    },
    {
      id: "raceScenario",
      keys: ["left", "right"],
      shown: "←→",
      act: (store, key) => raceBy(store, key === "right" ? 1 : -1),
    },
    { id: "raceAgain", keys: [".", "。"], shown: ".", hinted: never, act: restartRace },
  ] satisfies Omit<Binding, "works">[]
).map((binding): Binding => ({ ...binding, works: on("race"), onlyInRace: true }));

function nextHint(store: Store): void {
  store.update({ hintsGiven: store.state.hintsGiven + 1 });
  open(store, "hints");
}

function watchOwnCode(store: Store): void {
  beginExercise(store);
  play(store, OWN_STRATEGY);
}

const EXERCISE_BINDINGS = Object.entries({
  edit: editAnswer,
  hint: nextHint,
  solution: (store: Store) => toggle(store, "solution"),
  watch: watchOwnCode,
}).map(([id, act], index): Binding => {
  const key = String(index + 1);
  return { id, keys: [key], shown: key, works: on("exercise", "hints", "solution"), act };
});

/**
 * Every key, in the footer's order. Handling, the footer and help are all drawn from this table.
 * In a lesson no key is a letter, so a Redis command can be typed at any time.
 */
export const BINDINGS: readonly Binding[] = [
  ...RACE_BINDINGS,
  {
    id: "enter",
    keys: ["enter"],
    shown: "enter",
    works: (state) => nextOn(state) !== undefined,
    act: (store) => nextOn(store.state)!.act(store),
  },
  {
    id: "move",
    keys: Object.keys(MOVES),
    shown: "↑↓",
    works: (_, { last }) => last > 0,
    act(store, key, { last }) {
      const position = Math.min(placeOf(store.state).position, last) + MOVES[key]!;
      moveTo(store, Math.max(0, Math.min(last, position)));
    },
  },
  {
    id: "choose",
    keys: "123456789".split(""),
    shown: "1-9",
    works: (_, { isMenu }) => isMenu,
    hinted: never,
    act(store, key, { last }) {
      if (Number(key) - 1 > last) return;
      moveTo(store, Number(key) - 1);
      nextOn(store.state)?.act(store);
    },
  },
  { id: "pause", keys: [" "], shown: "space", works: isRunning, hinted: isPaced, act: togglePause },
  {
    id: "speed",
    keys: ["+", "-"],
    shown: "+-",
    works: inLesson,
    hinted: isPaced,
    act: (store, key) => setSpeed(store, store.state.speed * (key === "+" ? 2 : 0.5)),
  },
  { id: "skip", keys: [">", "》"], shown: ">", works: isRunning, hinted: isPaced, act: skip },
  ...EXERCISE_BINDINGS,
  pageKey("compare", "=", (state) => on("strategies", "exercise")(state) || isOver(state)),
  pageKey("code", "/", on("strategies", "run", "debrief", "race")),
  {
    id: "race",
    keys: ["*"],
    shown: "*",
    works: (state) => inLesson(state) && racesOf(state.target.lesson).length > 0,
    hinted: on("strategies", "recap"),
    act: (store) => openRace(store),
  },
  {
    id: "step",
    keys: ["tab", "shift-tab"],
    shown: "tab",
    works: inLesson,
    hinted: on("story", "predict", "run", "strategies", "exercise", "recap"),
    act: (store, key) => stepBy(store, key === "tab" ? 1 : -1),
  },
  {
    id: "experiment",
    keys: ["left", "right"],
    shown: "←→",
    works: inLesson,
    hinted: on("predict", "run", "strategies", "compare"),
    act: (store, key) => experimentBy(store, key === "right" ? 1 : -1),
  },
  {
    id: "again",
    keys: [".", "。"],
    shown: ".",
    works: inLesson,
    hinted: isOver,
    act: (store) => play(store, strategyInView(store.state)),
  },
  pageKey("params", "#", on("run", "strategies", "compare")),
  pageKey("rules", "!", on("run")),
  pageKey("log", "@", on("run")),
  {
    id: "language",
    keys: ["l"],
    shown: "l",
    works: isAtHome,
    act: (store) => switchLanguage(store, store.state.words.language === "en" ? "zh" : "en"),
  },
  {
    id: "back",
    keys: ["esc"],
    shown: "esc",
    works: (state) => !on("home")(state),
    act: back,
  },
  {
    id: "quit",
    keys: ["q"],
    shown: "q",
    works: isAtHome,
    act: (store) => store.update({ quitting: true }),
  },
  { ...pageKey("help", "?", always), works: always },
];
