import type { Cache, CacheContext } from "cachedrill";

export default function create(context: CacheContext): Cache {
  const { redis, db, ttlSeconds, hotIds } = context;
  const ttlMs = (): number =>
    Math.round(ttlSeconds * 1000 * (1 + Math.random() / 4));

  return {
    async get(id) {
      const key = `shop:item:${id}`;
      const cached = await redis.get(key);
      if (cached !== null) return JSON.parse(cached);

      const row = await db.find(id);
      const text = JSON.stringify(row);
      // No expiry, no stampede. But no TTL heals a missed update.
      if (hotIds.includes(id)) await redis.set(key, text);
      else await redis.set(key, text, "PX", ttlMs());
      return row;
    },
  };
}
