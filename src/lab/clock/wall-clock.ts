import { Agenda } from "./agenda.ts";
import type { LabClock } from "./clock.ts";

/** Real time, for real servers. It cannot be paused or hurried. */
export class WallClock implements LabClock {
  readonly simulated = false;
  readonly epochMs = performance.timeOrigin;
  readonly #agenda = new Agenda();

  constructor() {
    setInterval(() => this.#runDue(), 1).unref();
  }

  now(): number {
    return performance.now();
  }

  at(timeMs: number, action: () => void): void {
    this.#agenda.add(timeMs, action);
  }

  allowUntil(): void {}

  holdDuring<T>(work: Promise<T>): Promise<T> {
    return work;
  }

  runDuring<T>(work: Promise<T>): Promise<T> {
    return work;
  }

  // Only what was due on entry, so that sockets get their turn however far behind we are.
  #runDue(): void {
    const nowMs = this.now();
    while (this.#agenda.nextMs <= nowMs) this.#agenda.runNext();
  }
}
