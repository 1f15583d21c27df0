import type { Lab } from "../lab.ts";

const CHECK_MS = 10;

/** Keeps workers from starting a turn, so that a fault can begin with nobody at the lock. */
export class Doors {
  readonly #lab: Lab;
  readonly #countWorkers: () => number;
  #queue: (() => void)[] | undefined;

  constructor(lab: Lab, countWorkers: () => number) {
    this.#lab = lab;
    this.#countWorkers = countWorkers;
  }

  pass(): Promise<void> {
    return new Promise((resolve) => (this.#queue ? this.#queue.push(resolve) : resolve()));
  }

  /** Resolves once every worker has finished its turn and stands outside. */
  async close(): Promise<void> {
    const queue = (this.#queue = []);
    while (queue.length < this.#countWorkers()) await this.#lab.sleep(CHECK_MS);
  }

  /** Lets the workers in, `gapMs` apart. */
  async open(gapMs = 0): Promise<void> {
    const queue = this.#queue ?? [];
    this.#queue = undefined;
    for (const admit of queue) {
      admit();
      if (gapMs > 0) await this.#lab.sleep(gapMs);
    }
  }
}
