import type { Cache, CacheContext } from "cachedrill";
import { bulkhead } from "cockatiel";

// Time out: a Redis that hangs must not hang its callers.
export const clientOptions = { commandTimeout: 200 };

// Spread: rows cached together expire over half a minute.
const ttlMs = (): number => Math.round(45_000 + 30_000 * Math.random());

export default function create(context: CacheContext): Cache {
  const { redis, db, degraded } = context;
  // Limit: this instance's share of the database, and a short queue.
  // It also covers the cold cache after Redis returns.
  const limit = bulkhead(4, 20);

  return {
    async get(id) {
      const key = `shop:item:${id}`;
      const cached = await redis.get(key).catch(() => null);
      if (cached !== null) return JSON.parse(cached);

      try {
        const row = await limit.execute(() => db.find(id));
        redis
          .set(key, JSON.stringify(row), "PX", ttlMs())
          .catch(() => {});
        return row;
      } catch {
        return degraded; // Degrade: a quick "try again", never cached.
      }
    },
  };
}
