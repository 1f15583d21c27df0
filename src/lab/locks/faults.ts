import type { Server } from "../../backends/backend.ts";
import { promote } from "../promote.ts";
import type { LockSale } from "./sale.ts";
import type { Worker } from "./worker.ts";

const OVERSTAY_LEASES = 1.5;
const REPLICA_CATCH_UP_MS = 100;
const ARRIVAL_GAP_MS = 20;

/**
 * What can befall a lock's holder. Each waits for a worker to behave as a holder does, and is timed
 * by the TTL seen on its key, so that it strikes any strategy file.
 */
export class LockFaults {
  readonly #sale: LockSale;

  constructor(sale: LockSale) {
    this.#sale = sale;
    const { faults } = sale.lab;
    faults.set("crash", () => this.crashMidSale());
    faults.set("slow", () => this.slowSale());
    faults.set("pause", () => this.pauseMidSale());
    faults.set("throw", () => this.throwMidSale());
  }

  crashMidSale(): void {
    this.#sale.midSale.push(async (worker) => this.#sale.apps.crash(worker.number));
  }

  /**
   * Kills the next worker to take the lock, once Redis has run `count` of its commands. The first
   * is the one that created the key. A turn with fewer commands is spared.
   */
  crashAfterCommand(count: number): void {
    const { apps, onCommand } = this.#sale;
    onCommand.add(function listener(worker) {
      if (worker.commandsSinceTake !== count || worker.state === "dead") return;
      onCommand.delete(listener);
      apps.crash(worker.number);
    });
  }

  throwMidSale(): void {
    this.#sale.midSale.push(() => Promise.reject(new Error("payment declined")));
  }

  /** A sale outlasts its lease, in a process that is otherwise well. */
  slowSale(): void {
    this.#sale.midSale.push((worker) => {
      this.#sale.lab.event("slowSale", "bad", { worker: worker.number });
      return this.#overstay(worker);
    });
  }

  /** The whole process stops for longer than its lease, between the read and the write. */
  pauseMidSale(): void {
    this.#sale.midSale.push((worker) => this.#pause(worker, "paused", this.#overstay(worker)));
  }

  /** Every worker asks at once. The winner sells, then stalls until the lock has a new holder. */
  async rushAndReleaseLate(): Promise<void> {
    const { lab, doors, afterSale, stock } = this.#sale;
    await doors.close();
    if (stock.left > 0) {
      lab.event("rush");
      afterSale.push((worker) => {
        const successor = this.#untilRival(OVERSTAY_LEASES * this.#leaseOf(worker));
        void this.#pause(worker, "stalled", successor);
      });
    }
    await doors.open();
  }

  /** The primary grants a lock that never reaches `replica`, and dies. The replica takes over. */
  async failOver(replica: Server): Promise<void> {
    const { lab, doors, midSale } = this.#sale;
    // Or the replica would keep the last holder's lock, whose release it never hears of.
    await doors.close();
    await lab.sleep(REPLICA_CATCH_UP_MS);
    replica.dropReplication();
    lab.event("replicationLost", "bad");
    midSale.push(async (worker) => {
      lab.event("redisKilled", "bad");
      await lab.primary!.kill();
      await promote(lab, replica);
      lab.event("replicaPromoted", "good");
      await this.#untilRival(this.#leaseOf(worker) / 4);
    });
    await doors.open(ARRIVAL_GAP_MS);
  }

  async #pause(worker: Worker, event: string, until: Promise<void>): Promise<void> {
    const { lab, timeline } = this.#sale;
    worker.state = "paused";
    timeline.record();
    lab.event(event, "bad", { worker: worker.number });
    await until;
    worker.resume();
    timeline.record();
    lab.event("resumed", "plain", { worker: worker.number });
  }

  async #overstay(worker: Worker): Promise<void> {
    const { lab } = this.#sale;
    const delayMs = OVERSTAY_LEASES * this.#leaseOf(worker);
    if (lab.now() + delayMs > lab.durationMs) {
      const values = { leaseMs: Math.round(this.#leaseOf(worker)) };
      lab.notes.set("leaseTooLong", { id: "notes.leaseTooLong", values });
    }
    await lab.sleep(delayMs);
    await this.#untilRival(lab.params.workMs);
  }

  /** Ends just after another worker has gone in, when a return does most harm, or at the limit. */
  async #untilRival(limitMs: number): Promise<void> {
    const { lab, onEnter } = this.#sale;
    const entered = Promise.withResolvers<unknown>();
    onEnter.add(entered.resolve);
    await Promise.race([entered.promise, lab.sleep(limitMs)]);
    onEnter.delete(entered.resolve);
    await lab.sleep(lab.params.workMs / 8);
  }

  #leaseOf(worker: Worker): number {
    return worker.leaseMs ?? this.#sale.lab.params.leaseMs;
  }
}
