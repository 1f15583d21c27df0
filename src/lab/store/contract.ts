import type { Redis } from "ioredis";
import type { Json } from "../cache/contract.ts";

/** What a strategy is given when Redis holds the only copy of the data. */
export interface StoreContext {
  readonly redis: Redis;
  /** How long a value must be kept. */
  readonly ttlSeconds: number;
}

export interface Store {
  /** Puts the value under `key`, as JSON. Once this resolves, the customer is told "saved". */
  save(key: string, value: Json): Promise<void>;
  start?(): Promise<void>;
}
