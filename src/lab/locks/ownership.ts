import type { Lab } from "../lab.ts";
import type { KeyChange } from "./wire.ts";
import type { Worker } from "./worker.ts";

const NO_KEY = -2;

/** Knows whose each key is, and counts workers that end or extend the lock of another. */
export class Ownership {
  readonly #lab: Lab;
  readonly #owners = new Map<string, Worker>();
  /** Those already counted in this turn, since one release may go to five masters. */
  readonly #offenders = new Set<Worker>();

  constructor(lab: Lab) {
    this.#lab = lab;
    lab.recorder.counter("foreignReleases");
  }

  beginTurn(worker: Worker): void {
    worker.tookKey = false;
    worker.commandsSinceTake = 0;
    this.#offenders.delete(worker);
  }

  observe(worker: Worker, server: number, { key, beforeMs, afterMs }: KeyChange): void {
    const id = `${server} ${key}`;
    const owner = this.#owners.get(id);
    const extended = afterMs > Math.max(beforeMs, 0);
    const created = beforeMs === NO_KEY && afterMs !== NO_KEY;
    const removed = beforeMs !== NO_KEY && afterMs === NO_KEY;

    // What a waiter prolongs may be shared, such as a queue, so its last writer owns it.
    if (created || (extended && worker.stage === "waiting")) {
      this.#owners.set(id, worker);
      worker.tookKey ||= created;
    } else if ((removed || extended) && owner?.inside && owner !== worker) {
      this.#accuse(worker, owner, removed ? "foreignRelease" : "foreignRenewal");
    }
    if (removed) this.#owners.delete(id);
    if (extended && this.#owners.get(id) === worker) worker.leaseMs = afterMs;
  }

  #accuse(worker: Worker, owner: Worker, event: string): void {
    if (this.#offenders.has(worker)) return;
    this.#offenders.add(worker);
    this.#lab.recorder.counter("foreignReleases").value++;
    this.#lab.event(event, "bad", { worker: worker.number, owner: owner.number });
  }
}
