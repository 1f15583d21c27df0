import type { Redis } from "ioredis";

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

export interface Db {
  /** Null: there is no such row. */
  find(id: number): Promise<Json | null>;
  update(id: number, value: Json): Promise<void>;
  ids(): Promise<number[]>;
}

/** What a read-path strategy is given, once for each app instance. */
export interface CacheContext {
  readonly redis: Redis;
  readonly db: Db;
  /** How long the experiment expects a row to be cached. */
  readonly ttlSeconds: number;
  /** Rows known in advance to be popular. */
  readonly hotIds: readonly number[];
  /** The "try again soon" answer. It counts as neither served nor failed. */
  readonly degraded: Json;
}

export interface Caller {
  readonly address: string;
}

export interface Cache {
  /** Null: there is no such row. A row's value may be 0, false or "". */
  get(id: number, caller: Caller): Promise<Json | null>;
  update?(id: number, value: Json): Promise<void>;
  /** Runs before the first request: warm up, start timers. */
  start?(): Promise<void>;
}
