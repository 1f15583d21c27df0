import type { Lab } from "../lab.ts";
import type { Stock } from "./stock.ts";
import type { Stage, Worker } from "./worker.ts";

export type Activity = Stage | "overlapping" | "paused" | "dead";

export interface Stretch<What> {
  readonly what: What;
  readonly fromMs: number;
  readonly toMs: number;
}

/** What one thing was doing, over time. */
class Track<What> {
  readonly #changes: { what: What; fromMs: number }[] = [];

  set(what: What, nowMs: number): void {
    if (this.#changes.at(-1)?.what !== what) this.#changes.push({ what, fromMs: nowMs });
  }

  stretches(nowMs: number): Stretch<What>[] {
    return this.#changes.map((change, index) => ({
      ...change,
      toMs: this.#changes[index + 1]?.fromMs ?? nowMs,
    }));
  }
}

function activityOf({ state, stage }: Worker, holders: number): Activity {
  if (state !== "running") return state;
  return stage === "selling" && holders > 1 ? "overlapping" : stage;
}

/** Who believed that they held the lock and when, and when nobody could sell. */
export class Timeline {
  readonly #lab: Lab;
  readonly #stock: Stock;
  readonly #workers = new Map<number, Worker>();
  readonly #tracks = new Map<number, Track<Activity>>();
  readonly #stuck = new Track<boolean>();

  constructor(lab: Lab, stock: Stock) {
    this.#lab = lab;
    this.#stock = stock;
    const { recorder } = lab;
    recorder.counter("overlaps");
    recorder.metric("stuckSeconds", () =>
      this.stuck().reduce((most, { fromMs, toMs }) => Math.max(most, (toMs - fromMs) / 1000), 0),
    );
  }

  get holders(): Worker[] {
    return [...this.#workers.values()].filter(({ inside, state }) => inside && state !== "dead");
  }

  /** A restarted worker takes over the lane of its number. */
  add(worker: Worker): void {
    this.#workers.set(worker.number, worker);
    this.record();
  }

  /** The worker's `work` begins. An overlap is counted if another's has not ended. */
  enter(worker: Worker): void {
    const [holder] = this.holders.filter((other) => other !== worker);
    worker.inside = true;
    if (!holder) return;
    this.#lab.recorder.counter("overlaps").value++;
    this.#lab.event("overlap", "bad", { worker: worker.number, holder: holder.number });
  }

  /** Call after any change to a worker. */
  record(): void {
    const nowMs = this.#lab.now();
    const holders = this.holders;
    for (const [number, worker] of this.#workers) {
      const track = this.#tracks.getOrInsertComputed(number, () => new Track());
      track.set(activityOf(worker, holders.length), nowMs);
    }
    const selling = holders.some(({ state, stage }) => state === "running" && stage === "selling");
    this.#stuck.set(this.#stock.left > 0 && !selling, nowMs);
  }

  lanes(): { worker: number; stretches: Stretch<Activity>[] }[] {
    return [...this.#tracks].map(([worker, track]) => ({
      worker,
      stretches: track.stretches(this.#nowMs()),
    }));
  }

  /** The times when there was stock to sell, and no sale under way. */
  stuck(): Stretch<boolean>[] {
    return this.#stuck.stretches(this.#nowMs()).filter(({ what }) => what);
  }

  #nowMs(): number {
    return Math.min(this.#lab.now(), this.#lab.durationMs);
  }
}
