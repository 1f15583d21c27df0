import type { TimerOptions } from "node:timers";
import { promisify } from "node:util";
import type { Clock } from "../../backends/backend.ts";

type Callback = (...args: unknown[]) => void;

const LONGEST_DELAY_MS = 2 ** 31 - 1;
// Not zero, or a loop of immediates would stop time for everyone.
const IMMEDIATE_MS = 0.01;

/** Stands in for Node's Timeout and Immediate. */
class VirtualTimer {
  readonly #clock: Clock;
  readonly #delayMs: number;
  readonly #repeats: boolean;
  #action: (() => void) | undefined;
  #generation = 0;

  constructor(clock: Clock, delayMs: number, repeats: boolean, action: () => void) {
    this.#clock = clock;
    this.#delayMs = delayMs;
    this.#repeats = repeats;
    this.#action = action;
    this.refresh();
  }

  refresh(): this {
    const generation = ++this.#generation;
    this.#clock.at(this.#clock.now() + this.#delayMs, () => {
      if (generation !== this.#generation || !this.#action) return;
      if (this.#repeats) this.refresh();
      this.#action();
    });
    return this;
  }

  close(): this {
    this.#action = undefined;
    return this;
  }

  ref(): this {
    return this;
  }

  unref(): this {
    return this;
  }

  hasRef(): boolean {
    return true;
  }

  [Symbol.dispose](): void {
    this.close();
  }
}

/** Node treats a delay that is too short, too long or not a number as 1 ms. */
function nodeDelay(delayMs: unknown): number {
  const asked = Number(delayMs);
  return asked >= 1 && asked <= LONGEST_DELAY_MS ? Math.trunc(asked) : 1;
}

function clear(timer: unknown): void {
  if (timer instanceof VirtualTimer) timer.close();
}

/** Replacements for the members of `node:timers` and `node:timers/promises`. */
export function virtualTimers(clock: Clock): { callbacks: object; promises: object } {
  const schedule =
    (repeats: boolean) =>
    (callback: Callback, delayMs?: number, ...args: unknown[]): VirtualTimer =>
      new VirtualTimer(clock, nodeDelay(delayMs), repeats, () => callback(...args));

  function wait<T>(delayMs: number, value: T, { signal }: TimerOptions = {}): Promise<T> {
    return new Promise((resolve, reject) => {
      const abort = (): void =>
        reject(
          new DOMException("The operation was aborted", {
            name: "AbortError",
            cause: signal?.reason,
          }),
        );
      if (signal?.aborted) return abort();
      signal?.addEventListener("abort", abort, { once: true });
      clock.at(clock.now() + delayMs, () => {
        signal?.removeEventListener("abort", abort);
        resolve(value);
      });
    });
  }

  const sleep = (delayMs?: number, value?: unknown, options?: TimerOptions): Promise<unknown> =>
    wait(nodeDelay(delayMs), value, options);

  return {
    callbacks: {
      setTimeout: Object.assign(schedule(false), { [promisify.custom]: sleep }),
      setInterval: schedule(true),
      setImmediate: (callback: Callback, ...args: unknown[]) =>
        new VirtualTimer(clock, IMMEDIATE_MS, false, () => callback(...args)),
      clearTimeout: clear,
      clearInterval: clear,
      clearImmediate: clear,
    },
    promises: {
      setTimeout: sleep,
      setImmediate: (value?: unknown, options?: TimerOptions) => wait(IMMEDIATE_MS, value, options),
      async *setInterval(delayMs?: number, value?: unknown, options?: TimerOptions) {
        const periodMs = nodeDelay(delayMs);
        for (let dueMs = clock.now() + periodMs; ; dueMs += periodMs) {
          yield await wait(dueMs - clock.now(), value, options);
        }
      },
    },
  };
}
