import { LESSONS } from "../../course/lessons.ts";
import { paramsFor } from "../../course/settings.ts";
import { stepsOf } from "../../course/steps.ts";
import { beginExercise, editAnswer } from "./exercising.ts";
import { back, goHome, goToStep, open, openLesson, play, switchTo } from "./navigation.ts";
import { promptOf } from "./prompt.ts";
import { openRaceOf, type Page, placeOf, type State, strategyInView, targetName } from "./state.ts";
import type { Store } from "./store.ts";
import { record } from "./tracking.ts";

interface Next {
  /** A key of `ui.enter`, for the footer. */
  readonly label: string;
  act(store: Store): void;
}

const BACK: Next = { label: "back", act: back };
const FIX: Next = { label: "fix", act: (store) => goToStep(store, "fix") };
const RUN: Next = { label: "run", act: (store) => play(store, strategyInView(store.state)) };

const RECAP: Next = { label: "recap", act: (store) => goToStep(store, "recap") };
const EXERCISE: Next = { label: "exercise", act: (store) => goToStep(store, "exercise") };

/** Fixes are offered in turn until one works or none is left. Then they are all compared. */
function afterDebrief({ step, run, target }: State): Next {
  if (step === "exercise") return EXERCISE;
  const worked = run?.snapshot?.goals.every(({ met }) => met);
  const isLast = run?.spec.strategy === target.experiment.strategies.at(-1);
  return worked || isLast ? { label: "compare", act: (store) => open(store, "compare") } : FIX;
}

function afterComparison({ target: { lesson, experiment }, step, words }: State): Next {
  if (step === "exercise") return BACK;
  const next = lesson.experiments[lesson.experiments.indexOf(experiment) + 1];
  if (!next) return stepsOf(lesson, words).includes("exercise") ? EXERCISE : RECAP;
  return {
    label: "experiment",
    act: (store) => switchTo(store, { lesson, experiment: next }, "predict"),
  };
}

function commitGuess(store: Store): void {
  const { state } = store;
  record(store, "guess", targetName(state), String(placeOf(state).position));
  record(store, "step", `${state.target.lesson.id}/predict`, "done");
  play(store, state.target.experiment.strategies[0]);
}

function offerToSet(store: Store): void {
  const name = Object.keys(paramsFor(store.state.target.experiment, {}))[
    placeOf(store.state).position
  ];
  promptOf(store).offer(`:set ${name}=`);
}

function finishLesson(store: Store): void {
  const { lesson } = store.state.target;
  goHome(store, LESSONS[LESSONS.indexOf(lesson) + 1] ?? lesson);
}

const NEXT: Partial<Record<Page, (state: State) => Next | undefined>> = {
  home: (state) => ({
    label: "open",
    act: (store) => openLesson(store, LESSONS[placeOf(state).position]!),
  }),
  story: () => ({ label: "predict", act: (store) => goToStep(store, "predict") }),
  predict: () => ({ label: "commit", act: commitGuess }),
  exercise({ exercise }) {
    if (!exercise) return { label: "starter", act: beginExercise };
    return exercise.grade?.verdict === "pass" ? RECAP : { label: "edit", act: editAnswer };
  },
  run({ run, consent }) {
    if (consent) return undefined;
    if (!run) return RUN;
    if (run.failure) return RUN;
    return run.finished ? { label: "debrief", act: (store) => open(store, "debrief") } : undefined;
  },
  debrief: afterDebrief,
  strategies: () => RUN,
  code: (state) => (openRaceOf(state) ? BACK : RUN),
  race: () => undefined,
  compare: (state) => (state.comparison?.results ? afterComparison(state) : undefined),
  params: () => ({ label: "change", act: offerToSet }),
  recap: () => ({ label: "home", act: finishLesson }),
};

/** What Enter does on the page shown: the next thing in the lesson. */
export function nextOn(state: State): Next | undefined {
  return (NEXT[placeOf(state).page] ?? (() => BACK))(state);
}
