import { LESSONS, type Target } from "../../course/lessons.ts";
import type { Settings } from "../../course/settings.ts";
import type { Lesson } from "../../lab/lesson.ts";
import { startComparison, startRun, stopComparison, stopRun } from "./running.ts";
import {
  type Page,
  type Place,
  placeOf,
  type State,
  type Step,
  STEPS,
  targetName,
} from "./state.ts";
import type { Store } from "./store.ts";

function show(store: Store, ...places: State["places"]): void {
  store.update({ places, output: [] });
}

function top(page: Page): Place {
  return { page, position: 0 };
}

/** The item `by` places on, going round at the ends. */
export function around<Item>(items: readonly Item[], current: Item, by: number): Item {
  return items.at((items.indexOf(current) + by) % items.length)!;
}

export function open(store: Store, page: Page): void {
  const [base, ...above] = store.state.places;
  const places: State["places"] = [
    base,
    ...above.filter((place) => place.page !== page),
    top(page),
  ];
  store.update({ places, output: page === "reply" ? store.state.output : [] });
  if (page === "compare") startComparison(store);
}

/** Opens the page, or closes it if it is the one shown. */
export function toggle(store: Store, page: Page): void {
  if (placeOf(store.state).page === page) back(store);
  else open(store, page);
}

export function back(store: Store): void {
  const { places, output } = store.state;
  const [base, ...above] = places;
  if (output.length > 0 && placeOf(store.state).page !== "reply") store.update({ output: [] });
  else if (above.length > 0) show(store, base, ...above.slice(0, -1));
  else goHome(store);
}

export function moveTo(store: Store, position: number): void {
  const { places } = store.state;
  store.update({ places: places.with(-1, { ...places.at(-1)!, position }) as [Place] });
}

function stopWork(store: Store): void {
  stopRun(store);
  stopComparison(store);
}

export function goHome(store: Store, lesson = store.state.target.lesson): void {
  stopWork(store);
  void store.racer?.stop();
  store.racer = undefined;
  show(store, { page: "home", position: LESSONS.indexOf(lesson) });
}

export function goToStep(store: Store, step: Step): void {
  const { target, run, guesses } = store.state;
  const { strategies } = target.experiment;
  store.update({ step });
  if (step === "break") {
    if (run?.spec.strategy !== strategies[0]) startRun(store, strategies[0]);
    show(store, top("run"));
  } else if (step === "fix") {
    const tried = strategies.indexOf(run?.spec.strategy ?? strategies[0]);
    show(store, { page: "strategies", position: Math.min(tried + 1, strategies.length - 1) });
  } else {
    const position = step === "predict" ? (guesses[targetName(store.state)] ?? 0) : 0;
    show(store, { page: step, position });
  }
}

export function stepBy(store: Store, by: number): void {
  goToStep(store, around(STEPS, store.state.step, by));
}

/** Parameters belong to an experiment, so the changed ones do not follow to another. */
export function switchTo(store: Store, target: Target, step = store.state.step): void {
  const { settings } = store.state;
  stopWork(store);
  store.update({ target, settings: { ...settings, overrides: {} } });
  goToStep(store, step);
}

export function openLesson(store: Store, lesson: Lesson): void {
  switchTo(store, { lesson, experiment: lesson.experiments[0] }, "story");
}

export function experimentBy(store: Store, by: number): void {
  const { lesson, experiment } = store.state.target;
  const comparing = placeOf(store.state).page === "compare";
  switchTo(store, { lesson, experiment: around(lesson.experiments, experiment, by) });
  if (comparing) open(store, "compare");
}

/** Runs a strategy from the start, on the step that it belongs to. */
export function play(store: Store, strategy: string): void {
  const position = store.state.target.experiment.strategies.indexOf(strategy);
  startRun(store, strategy);
  store.update({ step: position === 0 && store.state.step !== "fix" ? "break" : "fix" });
  if (store.state.step === "break") show(store, top("run"));
  else show(store, { page: "strategies", position }, top("run"));
}

/** Whatever is on show was made with the old settings, so it is made again. */
export function changeSettings(store: Store, changes: Partial<Settings>): void {
  const { settings, run, places } = store.state;
  stopWork(store);
  store.update({ settings: { ...settings, ...changes } });
  if (places.some(({ page }) => page === "compare")) startComparison(store);
  if (!run) return;
  if (placeOf(store.state).page === "compare") startRun(store, run.spec.strategy);
  else play(store, run.spec.strategy);
}
