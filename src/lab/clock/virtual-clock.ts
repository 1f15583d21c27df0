import { Agenda } from "./agenda.ts";
import type { LabClock } from "./clock.ts";
import { real } from "./real-time.ts";

const STEPS_PER_BATCH = 1000;

/** Time that jumps from one action to the next. */
export class VirtualClock implements LabClock {
  readonly simulated = true;
  readonly epochMs = Date.UTC(2027, 0, 1);
  readonly #agenda = new Agenda();
  #nowMs = 0;
  #allowedMs = Number.MAX_VALUE;
  #holds = 0;
  #overrides = 0;
  #batchQueued = false;

  now(): number {
    return this.#nowMs;
  }

  at(timeMs: number, action: () => void): void {
    this.#agenda.add(Math.max(timeMs, this.#nowMs), action);
    this.#wake();
  }

  allowUntil(timeMs: number): void {
    this.#allowedMs = Math.min(timeMs, Number.MAX_VALUE);
    this.#wake();
  }

  async holdDuring<T>(work: Promise<T>): Promise<T> {
    this.#holds++;
    try {
      return await work;
    } finally {
      this.#holds--;
      this.#wake();
    }
  }

  async runDuring<T>(work: Promise<T>): Promise<T> {
    this.#overrides++;
    this.#wake();
    try {
      return await work;
    } finally {
      this.#overrides--;
    }
  }

  #isDue(): boolean {
    const allowedMs = this.#overrides > 0 ? Number.MAX_VALUE : this.#allowedMs;
    return this.#holds === 0 && this.#agenda.nextMs <= allowedMs;
  }

  // Node drains promises between immediates, so each action's consequences settle before the
  // next. Queueing many at once saves a turn of the event loop for each.
  #wake(): void {
    if (this.#batchQueued || !this.#isDue()) return;
    this.#batchQueued = true;
    for (let step = 0; step < STEPS_PER_BATCH; step++) real.setImmediate(this.#step);
    real.setImmediate(this.#endBatch);
  }

  readonly #step = (): void => {
    if (!this.#isDue()) return;
    this.#nowMs = this.#agenda.nextMs;
    this.#agenda.runNext();
  };

  readonly #endBatch = (): void => {
    this.#batchQueued = false;
    this.#wake();
  };
}
