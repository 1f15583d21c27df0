import type { Lab } from "../lab.ts";

export type Outcome = "sold" | "oversold" | "refused";

/** The store turned down a fence that is no longer the newest. */
export class StaleFence extends Error {}

/**
 * The database row that the lock guards: a model. A sale reads how many units are left, hands out
 * the unit of that number, and writes back one less.
 */
export class Stock {
  readonly total: number;
  left: number;
  readonly outcomes: { outcome: Outcome; timeMs: number }[] = [];
  readonly #lab: Lab;
  readonly #unitsSold = new Set<number>();
  #fence = -Infinity;

  constructor(lab: Lab, total: number) {
    this.#lab = lab;
    this.total = this.left = total;
    for (const name of ["sold", "oversold", "refused"]) lab.recorder.counter(name);
    lab.recorder.metric("stock", () => total);
    lab.recorder.metric("unsold", () => total - this.#unitsSold.size);
  }

  /** Claims the row too: checking writes alone would let a stale one in ahead of its successor's. */
  read(worker: number, fence?: number): number {
    if (fence !== undefined) {
      if (!(fence > this.#fence)) this.#refuse(worker, fence);
      this.#fence = fence;
    }
    return this.left;
  }

  sell(worker: number, unit: number, fence?: number): void {
    if (fence !== undefined && fence !== this.#fence) this.#refuse(worker, fence);
    this.left = unit - 1;
    this.#record("sold");
    if (this.#unitsSold.has(unit)) this.#record("oversold");
    else if (unit === 1) this.#lab.event("soldOut");
    this.#unitsSold.add(unit);
  }

  #record(outcome: Outcome): void {
    this.#lab.recorder.counter(outcome).value++;
    this.outcomes.push({ outcome, timeMs: this.#lab.now() });
  }

  #refuse(worker: number, fence: number): never {
    this.#record("refused");
    this.#lab.event("fenceRefused", "good", { worker, fence, newest: this.#fence });
    throw new StaleFence(`fence ${fence} refused: the store has seen ${this.#fence}`);
  }
}
