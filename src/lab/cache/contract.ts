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

/** A row with its version, which grows by one at each commit. */
export interface VersionedRow {
  readonly id: number;
  readonly value: Json | null;
  readonly version: number;
}

/** Where there is a replica, `find` and `findVersioned` read it, and it may lag. */
export interface VersionedDb extends Db {
  findOnPrimary(id: number): Promise<Json | null>;
  findVersioned(id: number): Promise<VersionedRow>;
  /** As `update`, and answers with what it committed. */
  updateVersioned(id: number, value: Json): Promise<VersionedRow>;
}

/** Each message goes to one instance, and comes again until a handler resolves. */
export interface Feed<Message> {
  consume(handler: (message: Message) => Promise<unknown>): void;
}

/** A durable queue in a broker, which outlives the apps and Redis. */
export interface Queue<Message> extends Feed<Message> {
  send(message: Message): Promise<void>;
}

/** What a strategy is given where rows are written. It may ignore the extras. */
export interface WriteContext extends CacheContext {
  readonly db: VersionedDb;
  /** Every commit, as read from the database's log. */
  readonly changes: Feed<VersionedRow>;
  /** For ids whose keys still have to be deleted. */
  readonly retries: Queue<number>;
}
