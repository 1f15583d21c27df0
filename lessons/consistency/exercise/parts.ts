// A right cache in parts. Each wrong answer replaces one, and so shows only its mistake.
import { setTimeout as sleep } from "node:timers/promises";
import type { Cache, CacheContext, Json } from "cachedrill";

export interface Row extends CacheContext {
  readonly id: number;
  readonly key: string;
}

export interface Parts {
  /** Undefined is a miss. */
  lookUp(row: Row): Promise<Json | undefined>;
  load(row: Row): Promise<Json>;
  store(row: Row, value: Json): Promise<unknown>;
  update(row: Row, value: Json): Promise<unknown>;
}

/** Tries until it works. */
export function insist(command: () => Promise<unknown>): Promise<unknown> {
  return command().catch(() => sleep(200).then(() => insist(command)));
}

export function remove({ redis, key }: Row): Promise<unknown> {
  return insist(() => redis.del(key));
}

export function removeTwice(row: Row, delayMs = 600): Promise<unknown> {
  setTimeout(() => void remove(row), delayMs);
  return remove(row);
}

export const RIGHT: Parts = {
  async lookUp({ redis, key }) {
    const text = await redis.get(key);
    return text === null ? undefined : JSON.parse(text);
  },
  load: ({ db, id }) => db.find(id),
  store: ({ redis, key }, value) => redis.set(key, JSON.stringify(value), "EX", 60),
  update: (row, value) => row.db.update(row.id, value).then(() => removeTwice(row)),
};

export function cacheWith(mistake: Partial<Parts>): (context: CacheContext) => Cache {
  const parts = { ...RIGHT, ...mistake };
  return (context) => {
    const rowOf = (id: number): Row => ({ ...context, id, key: `item:${id}` });
    return {
      async get(id) {
        const cached = await parts.lookUp(rowOf(id));
        if (cached !== undefined) return cached;
        const value = await parts.load(rowOf(id));
        await parts.store(rowOf(id), value);
        return value;
      },
      async update(id, value) {
        await parts.update(rowOf(id), value);
      },
    };
  };
}
