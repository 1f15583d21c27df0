// A right cache in parts. Each wrong answer replaces one, and so shows only its mistake.
import { setTimeout as sleep } from "node:timers/promises";
import type { Cache, CacheContext, Json } from "cachedrill";
import { bulkhead } from "cockatiel";

export interface Read extends CacheContext {
  readonly id: number;
  readonly key: string;
}

export interface Parts {
  ttlMs(): number;
  /** Null is a miss. */
  fetch(read: Read): Promise<string | null>;
  /** What follows when `fetch` fails or is late. */
  onRedisError(error: unknown): null;
  isHit(row: Json): boolean;
  query(read: Read): Promise<Json>;
  onQueryError(read: Read, error: unknown): Json;
  store(read: Read, text: string, ttlMs: number): Promise<unknown>;
}

const limit = bulkhead(4, 20);

export const RIGHT: Parts = {
  ttlMs: () => Math.round(30_000 * (1 + Math.random())),
  fetch: ({ redis, key }) =>
    Promise.race([redis.get(key), sleep(200).then(() => Promise.reject("timed out"))]),
  onRedisError: () => null,
  isHit: () => true,
  query: ({ db, id }) => limit.execute(() => db.find(id)),
  onQueryError: ({ degraded }) => degraded,
  store: async ({ redis, key }, text, ttlMs) =>
    void redis.set(key, text, "PX", ttlMs).catch(() => {}),
};

export function shieldWith(mistake: Partial<Parts>): (context: CacheContext) => Cache {
  const parts = { ...RIGHT, ...mistake };
  return (context) => ({
    async get(id) {
      const read = { ...context, id, key: `item:${id}` };
      const text = await parts.fetch(read).catch((error) => parts.onRedisError(error));
      if (text !== null && parts.isHit(JSON.parse(text))) return JSON.parse(text);
      return parts.query(read).then(
        (row) => parts.store(read, JSON.stringify(row), parts.ttlMs()).then(() => row),
        (error) => parts.onQueryError(read, error),
      );
    },
  });
}
