import { MAX_ID, type StreamId } from "../protocol/stream-id.ts";
import { bisect } from "./ranking.ts";

// As MEMORY USAGE charges them, radix trees included.
const GROUP_BYTES = 284;
const CONSUMER_BYTES = 280;
const PENDING_BYTES = 1035;

/** An entry that was delivered and has not been acknowledged. */
export interface Pending {
  readonly id: StreamId;
  readonly consumer: string;
  readonly deliveredMs: number;
  readonly deliveries: bigint;
}

export class ConsumerGroup {
  lastId: StreamId;
  /** Undefined while unknown. */
  entriesRead: bigint | undefined;
  /** When each consumer was last seen. */
  readonly consumers = new Map<string, number>();
  /** In order of ID. */
  pending: Pending[] = [];

  constructor(lastId: StreamId, entriesRead: bigint | undefined) {
    this.lastId = lastId;
    this.entriesRead = entriesRead;
  }

  get bytes(): number {
    return GROUP_BYTES + this.consumers.size * CONSUMER_BYTES + this.pending.length * PENDING_BYTES;
  }

  find(id: StreamId): Pending | undefined {
    const found = this.pending[this.#position(id)];
    return found?.id === id ? found : undefined;
  }

  *between(start: StreamId, end = MAX_ID): Generator<Pending> {
    for (let at = this.#position(start); at < this.pending.length; at++) {
      if (this.pending[at]!.id > end) return;
      yield this.pending[at]!;
    }
  }

  pendingOf(name: string): Pending[] {
    return this.pending.filter(({ consumer }) => consumer === name);
  }

  assign(pending: Pending): void {
    this.pending.splice(this.#position(pending.id), this.find(pending.id) ? 1 : 0, pending);
  }

  acknowledge(id: StreamId): boolean {
    if (!this.find(id)) return false;
    this.pending.splice(this.#position(id), 1);
    return true;
  }

  /** Returns how many pending entries went with it. */
  removeConsumer(name: string): number {
    const before = this.pending.length;
    this.consumers.delete(name);
    this.pending = this.pending.filter(({ consumer }) => consumer !== name);
    return before - this.pending.length;
  }

  copy(): ConsumerGroup {
    const copy = new ConsumerGroup(this.lastId, this.entriesRead);
    for (const [name, seenMs] of this.consumers) copy.consumers.set(name, seenMs);
    copy.pending = [...this.pending];
    return copy;
  }

  #position(id: StreamId): number {
    return bisect(this.pending, (pending) => pending.id < id);
  }
}

/** Redis lists groups and consumers in order of name. */
export function byName<Item>(items: ReadonlyMap<string, Item>): [string, Item][] {
  return [...items].sort(([a], [b]) => (a < b ? -1 : 1));
}
