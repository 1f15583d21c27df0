import type { Lab } from "../lab.ts";
import { FencedRow } from "./fenced-row.ts";

export type Outcome = "sold" | "oversold" | "refused";

/**
 * The database row that the lock guards: a model. A sale reads how many units are left, hands out
 * the unit of that number, and writes back one less.
 */
export class Stock {
  readonly total: number;
  readonly outcomes: { outcome: Outcome; timeMs: number }[] = [];
  readonly #lab: Lab;
  readonly #unitsSold = new Set<number>();
  readonly #row: FencedRow;

  constructor(lab: Lab, total: number) {
    this.#lab = lab;
    this.total = total;
    this.#row = new FencedRow(total);
    for (const name of ["sold", "oversold", "refused"]) lab.recorder.counter(name);
    lab.recorder.metric("stock", () => total);
    lab.recorder.metric("unsold", () => total - this.#unitsSold.size);
  }

  get left(): number {
    return this.#row.value;
  }

  read(worker: number, fence?: number): number {
    return this.#noteRefusal(worker, fence, () => this.#row.read(fence));
  }

  sell(worker: number, unit: number, fence?: number): void {
    this.#noteRefusal(worker, fence, () => this.#row.write(unit - 1, fence));
    this.#record("sold");
    if (this.#unitsSold.has(unit)) this.#record("oversold");
    else if (unit === 1) this.#lab.event("soldOut");
    this.#unitsSold.add(unit);
  }

  #record(outcome: Outcome): void {
    this.#lab.recorder.counter(outcome).value++;
    this.outcomes.push({ outcome, timeMs: this.#lab.now() });
  }

  #noteRefusal<T>(worker: number, fence: number | undefined, access: () => T): T {
    try {
      return access();
    } catch (refusal) {
      this.#record("refused");
      this.#lab.event("fenceRefused", "good", {
        worker,
        fence: fence!,
        newest: this.#row.newestFence,
      });
      throw refusal;
    }
  }
}
