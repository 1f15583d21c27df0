import type { Instance } from "../instance.ts";
import { afterLatency } from "../network/latency.ts";

const REPORT_EVERY_MS = 1000;

export interface Follower {
  readonly replica: Instance;
  /** Whatever the primary sends it is lost. */
  readonly isDropping: boolean;
}

/** A primary's view of its replicas: how much of the write log each has said that it holds. */
export class Replicas {
  readonly #primary: Instance;
  readonly #find: () => Follower[];
  readonly #acknowledged = new WeakMap<Instance, number>();
  #nextReportMs = 0;

  constructor(primary: Instance, find: () => Follower[]) {
    this.#primary = primary;
    this.#find = find;
  }

  get size(): number {
    return this.#find().length;
  }

  countHolding(writes: number): number {
    const holds = ({ replica }: Follower): boolean =>
      (this.#acknowledged.get(replica) ?? 0) >= writes;
    return this.#find().filter(holds).length;
  }

  /** Runs `arrive` a hop from now, for each replica that can be reached. */
  send(arrive: (replica: Instance) => void): void {
    for (const { replica, isDropping } of this.#find()) {
      if (isDropping) continue;
      afterLatency(this.#primary.host.clock, () => {
        if (replica.running) arrive(replica);
      });
    }
  }

  /** The question travels behind the writes so far, so an answer vouches for them all. */
  askForProgress(): void {
    const { blocking, host, store } = this.#primary;
    const writes = store.log.length;
    this.send((replica) =>
      afterLatency(host.clock, () => {
        this.#acknowledged.set(replica, writes);
        blocking.noteProgress();
      }),
    );
  }

  tick(): void {
    const nowMs = this.#primary.host.clock.now();
    if (nowMs < this.#nextReportMs) return;
    this.#nextReportMs = nowMs + REPORT_EVERY_MS;
    this.askForProgress();
  }
}
