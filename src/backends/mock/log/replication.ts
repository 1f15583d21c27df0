import type { Instance } from "../instance.ts";
import { afterLatency } from "../network/latency.ts";
import { snapshot } from "./snapshot.ts";
import type { Batch } from "./write-log.ts";

const RETRY_MS = 1000;

/** The network between a replica and its primary, which outlives both processes. */
export interface Uplink {
  /** The process now running at the primary's address, if there is one. */
  findPrimary(): Instance | undefined;
  isDropping: boolean;
}

/** A replica's link to its primary: a full copy on each connection, then every write, a hop late. */
export class ReplicationLink {
  readonly #replica: Instance;
  readonly #uplink: Uplink;
  #primary: Instance | undefined;
  #unsubscribe: (() => void) | undefined;
  #closed = false;

  constructor(replica: Instance, uplink: Uplink) {
    this.#replica = replica;
    this.#uplink = uplink;
    this.#keepConnected();
  }

  get isUp(): boolean {
    return this.#primary?.running ?? false;
  }

  close(): void {
    this.#closed = true;
    this.#unsubscribe?.();
  }

  #keepConnected(): void {
    if (this.#closed) return;
    if (!this.isUp && !this.#uplink.isDropping) this.#connect();
    const { clock } = this.#replica.host;
    clock.at(clock.now() + RETRY_MS, () => this.#keepConnected());
  }

  #connect(): void {
    this.#primary = this.#uplink.findPrimary();
    if (!this.#primary) return;
    this.#replica.replay(snapshot(this.#primary.store));
    this.#unsubscribe = this.#primary.store.log.subscribe((batch) => this.#send(batch));
  }

  #send(batch: Batch): void {
    if (this.#uplink.isDropping) return;
    afterLatency(this.#replica.host.clock, () => {
      if (!this.#closed) this.#replica.replay(batch);
    });
  }
}
