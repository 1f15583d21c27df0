import { Child, type ChildListeners } from "../child.ts";
import type { Exploration, Position, RaceOrder, RaceSpec } from "./protocol.ts";

/** Plays races in a child process. Each answer is played from the start, so undo is free. */
export class Race extends Child<RaceOrder, never> {
  constructor(listeners: ChildListeners<never> = {}) {
    super("race-worker.js", listeners);
  }

  play(spec: RaceSpec, schedule: string): Promise<Position> {
    return this.ask({ type: "play", spec, schedule });
  }

  explore(spec: RaceSpec): Promise<Exploration> {
    return this.ask({ type: "explore", spec });
  }
}
