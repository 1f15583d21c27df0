import type { LabClock } from "../clock/clock.ts";
import { real } from "../clock/real-time.ts";

const TICK_MS = 20;
const MOST_AHEAD_TICKS = 10;

/** Doles out simulated time at a multiple of real time. It adds nothing to the run's agenda. */
export class Pacer {
  readonly #clock: LabClock;
  #speed: number;
  #allowedMs: number | undefined;

  constructor(clock: LabClock, speed: number) {
    this.#clock = clock;
    this.#speed = speed;
  }

  start(): void {
    this.#allowedMs = 0;
    this.setSpeed(this.#speed);
    let lastMs = real.now();
    real.setInterval(() => {
      const elapsedMs = -lastMs + (lastMs = real.now());
      // Credit that a slow machine could not spend would later be spent as a rush.
      const mostMs = this.#clock.now() + MOST_AHEAD_TICKS * TICK_MS * Math.max(1, this.#speed);
      this.#allow(Math.min(this.#allowedMs! + elapsedMs * this.#speed, mostMs));
    }, TICK_MS);
  }

  setSpeed(speed: number): void {
    this.#speed = speed;
    if (this.#allowedMs !== undefined) this.#allow(this.#clock.now());
  }

  #allow(timeMs: number): void {
    this.#allowedMs = timeMs;
    this.#clock.allowUntil(timeMs);
  }
}
