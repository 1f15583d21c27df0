import type { Prompt } from "../../console/prompt.ts";
import { Progress } from "../../course/progress/store.ts";
import type { Race } from "../../lab/race/race.ts";
import type { Run } from "../../lab/run.ts";
import type { State } from "./state.ts";

/** The screen's state, and the handles of the work that feeds it. */
export class Store {
  /** The child that the prompt talks to: an experiment or a sandbox. */
  child: Run | undefined;
  prompt: Prompt | undefined;
  racer: Race | undefined;
  comparing: AbortController | undefined;
  grading: AbortController | undefined;
  proposing: AbortController | undefined;
  stopWatching: (() => void) | undefined;
  /** Gives the terminal to another program for as long as the work takes. */
  lendTerminal = (work: () => Promise<void>): Promise<void> => work();
  readonly progress = new Progress();
  #state: State;
  readonly #listeners = new Set<() => void>();

  constructor(state: State) {
    this.#state = state;
  }

  get state(): State {
    return this.#state;
  }

  setLender(lend: Store["lendTerminal"]): void {
    this.lendTerminal = lend;
  }

  update(changes: Partial<State>): void {
    this.#state = { ...this.#state, ...changes };
    for (const listener of this.#listeners) listener();
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };
}
