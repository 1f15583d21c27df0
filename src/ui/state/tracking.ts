import { LESSONS } from "../../course/lessons.ts";
import type { MarkKind } from "../../course/progress/marks.ts";
import { isAtHome, type State } from "./state.ts";
import type { Store } from "./store.ts";

type Fact = readonly [kind: MarkKind, key: string, value: string];

/** Reads the progress again, with whatever another terminal has added. */
export function refreshProgress(store: Store): void {
  store.update({ marks: store.progress.marks(), saveProblem: store.progress.problem });
}

export function record(store: Store, ...fact: Fact): void {
  store.progress.record(...fact);
  refreshProgress(store);
}

/** What the screen now proves that the learner has done. */
function factsOf(state: State): Fact[] {
  if (isAtHome(state)) return [];
  const { target, step, run, comparison } = state;
  const { lesson, experiment } = target;
  const ranUnprotected = run?.spec.strategy === experiment.strategies[0];
  const done = [
    ...(step === "story" || step === "recap" ? [step] : []),
    ...(run?.finished ? [ranUnprotected ? "break" : "fix"] : []),
    ...(comparison?.results ? ["fix"] : []),
  ];
  return [
    ...done.map((name): Fact => ["step", `${lesson.id}/${name}`, "done"]),
    ["place", lesson.id, `${experiment.id}/${step}`],
  ];
}

/** Saves each fact as it first appears, and points home at the lesson last visited. */
export function trackProgress(store: Store): void {
  refreshProgress(store);
  if (isAtHome(store.state)) {
    const [latest] = store.state.marks
      .filter(({ kind }) => kind === "place")
      .toSorted((a, b) => (a.at < b.at ? 1 : -1));
    const position = Math.max(
      0,
      LESSONS.findIndex(({ id }) => id === latest?.key),
    );
    store.update({ places: [{ page: "home", position }] });
  }

  let known: string[] = [];
  function save(): void {
    const facts = factsOf(store.state);
    const fresh = facts.filter((fact) => !known.includes(fact.join()));
    known = facts.map((fact) => fact.join());
    for (const fact of fresh) record(store, ...fact);
  }
  store.subscribe(save);
  save();
}
