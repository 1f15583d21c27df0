import type { Lab } from "../lab.ts";
import type { Random } from "../random.ts";
import type { Counter } from "../recorder.ts";
import type { Db, Json } from "./contract.ts";
import type { Table } from "./table.ts";

export const CONNECTIONS = 20;
const QUERY_MS = 20;
export const CAPACITY_PER_SECOND = (CONNECTIONS * 1000) / QUERY_MS;
const QUEUE_LIMIT = 400;
export const OVERLOADED_QUEUE = QUEUE_LIMIT / 2;
const CRASH_AFTER_MS = 2500;
const RESTART_MS = 1500;

// Shared, because an overload throws thousands a second and a stack trace is not free.
const QUEUE_FULL = new Error("database: too many queries waiting");
const DOWN = new Error("database: connection refused");

/** For a query that a trial makes fail. An answer may log it, so it has none of the lab's stack. */
export function queryError(): Error {
  const error = new Error("database: deadlock detected");
  error.stack = String(error);
  return error;
}

interface Query {
  readonly costMs: number;
  readonly complete: () => void;
  readonly fail: (error: Error) => void;
}

/**
 * A model of a database: a pool of connections behind a bounded queue. It crashes when the queue
 * stays half full for too long, then restarts.
 */
export class Database implements Db {
  up = true;
  readonly table: Table;
  readonly #lab: Lab;
  readonly #slowRows: ReadonlyMap<number, number>;
  readonly #random: Random;
  readonly #running = new Set<Query>();
  readonly #queries: Counter;
  readonly #refused: Counter;
  readonly #crashes: Counter;
  #waiting: Query[] = [];
  #overload: { refusing: boolean } | undefined;

  /** `slowRows` gives the mean time to read each row that takes longer than usual. */
  constructor(lab: Lab, table: Table, slowRows: ReadonlyMap<number, number> = new Map()) {
    this.#slowRows = slowRows;
    this.#lab = lab;
    this.table = table;
    this.#random = lab.random("database");
    this.#queries = lab.recorder.counter("dbQueries");
    this.#refused = lab.recorder.counter("dbRefused");
    this.#crashes = lab.recorder.counter("dbCrashes");
    lab.recorder.trackRate("dbQueriesPerSecond", this.#queries);
    lab.recorder.track("dbQueued", () => this.queued);
  }

  /** Undefined with slow rows, when it depends on which rows are asked for. */
  get capacityPerSecond(): number | undefined {
    return this.#slowRows.size === 0 ? CAPACITY_PER_SECOND : undefined;
  }

  get busy(): number {
    return this.#running.size;
  }

  get queued(): number {
    return this.#waiting.length;
  }

  get overloaded(): boolean {
    return this.#overload !== undefined;
  }

  find(id: number): Promise<Json | null> {
    return this.#query(this.#slowRows.get(id) ?? QUERY_MS, () => this.table.read(id));
  }

  update(id: number, value: Json): Promise<void> {
    return this.#query(QUERY_MS, () => this.table.write(id, value, this.#lab.now()));
  }

  ids(): Promise<number[]> {
    return this.#query(QUERY_MS, () => this.table.ids());
  }

  /** Any other query of the usual cost. It sees the table as it is when the query ends. */
  run<T>(work: (table: Table) => T): Promise<T> {
    return this.#query(QUERY_MS, () => work(this.table));
  }

  crash(): void {
    if (!this.up) return;
    this.up = false;
    this.#crashes.value++;
    this.#lab.event("dbCrashed", "bad");
    for (const query of [...this.#running, ...this.#waiting]) query.fail(DOWN);
    this.#running.clear();
    this.#waiting = [];
    this.#overload = undefined;
    this.#lab.at(this.#lab.now() + RESTART_MS, () => {
      this.up = true;
      this.#lab.event("dbRestarted", "good");
    });
  }

  async #query<T>(meanMs: number, work: () => T): Promise<T> {
    // The warm-up stands for hours of earlier traffic, so it is free. Only a slow row takes its
    // time, which a strategy may be measuring.
    if (!this.#lab.begun) {
      if (meanMs > QUERY_MS) await this.#lab.sleep(meanMs);
      return work();
    }
    this.#queries.value++;
    const costMs = meanMs * (0.75 + this.#random() / 2);
    await new Promise<void>((complete, fail) => this.#admit({ costMs, complete, fail }));
    return work();
  }

  #admit(query: Query): void {
    if (!this.up) return this.#refuse(query, DOWN);
    if (this.busy < CONNECTIONS) return this.#start(query, this.#lab.now());
    if (this.queued === QUEUE_LIMIT) return this.#refuse(query, QUEUE_FULL);
    if (this.#waiting.push(query) >= OVERLOADED_QUEUE && !this.#overload) this.#beginOverload();
  }

  #refuse(query: Query, error: Error): void {
    if (this.#overload?.refusing === false) {
      this.#overload.refusing = true;
      this.#lab.event("dbRefusing", "bad");
    }
    this.#refused.value++;
    query.fail(error);
  }

  // The next query starts when this one was due, so a late wall timer costs no capacity.
  #start(query: Query, startMs: number): void {
    const endMs = startMs + query.costMs;
    this.#running.add(query);
    this.#lab.at(endMs, () => {
      if (!this.#running.delete(query)) return;
      query.complete();
      const next = this.#waiting.shift();
      if (next) this.#start(next, endMs);
      if (this.queued < OVERLOADED_QUEUE) this.#overload = undefined;
    });
  }

  #beginOverload(): void {
    const overload = (this.#overload = { refusing: false });
    this.#lab.at(this.#lab.now() + CRASH_AFTER_MS, () => {
      if (this.#overload === overload) this.crash();
    });
  }
}
