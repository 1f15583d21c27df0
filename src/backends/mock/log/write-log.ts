import type { Request } from "../protocol/parser.ts";

/** A command that has the same effect whenever it is replayed: no relative times, no chance. */
export interface Write {
  readonly db: number;
  readonly request: Request;
}

/** The writes of one command, transaction or script, to be applied all together or not at all. */
export type Batch = readonly Write[];

/** Tells the append-only file and the replicas what changed. With no subscriber it keeps nothing. */
export class WriteLog {
  /** How many writes there have been. */
  length = 0;
  readonly #subscribers = new Set<(batch: Batch) => void>();
  #pending: Write[] = [];

  /** Returns the function that unsubscribes. */
  subscribe(subscriber: (batch: Batch) => void): () => void {
    this.#subscribers.add(subscriber);
    return () => this.#subscribers.delete(subscriber);
  }

  append(db: number, request: Request): void {
    this.length++;
    if (this.#subscribers.size > 0) this.#pending.push({ db, request });
  }

  commit(): void {
    if (this.#pending.length === 0) return;
    const batch = this.#pending;
    this.#pending = [];
    for (const subscriber of this.#subscribers) subscriber(batch);
  }
}
