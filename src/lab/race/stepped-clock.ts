import type { Clock } from "../../backends/backend.ts";
import { Agenda } from "../clock/agenda.ts";
import { real } from "../clock/real-time.ts";

function settlePromises(): Promise<void> {
  return new Promise((resolve) => real.setImmediate(resolve));
}

/** Time that stands still until it is told to pass, and can be started over. */
export class SteppedClock implements Clock {
  readonly epochMs = Date.UTC(2027, 0, 1);
  #agenda = new Agenda();
  #nowMs = 0;

  now(): number {
    return this.#nowMs;
  }

  at(timeMs: number, action: () => void): void {
    this.#agenda.add(Math.max(timeMs, this.#nowMs), action);
  }

  reset(): void {
    this.#agenda = new Agenda();
    this.#nowMs = 0;
  }

  /** Lets time pass, or less of it if `isDone` says so. */
  async advance(delayMs: number, isDone = (): boolean => false): Promise<void> {
    const untilMs = this.#nowMs + delayMs;
    for (await settlePromises(); !isDone(); await settlePromises()) {
      this.#nowMs = Math.min(this.#agenda.nextMs, untilMs);
      if (this.#agenda.nextMs > untilMs) return;
      this.#agenda.runNext();
    }
  }
}
