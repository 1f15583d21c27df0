import type { Cache, CacheContext } from "cachedrill";

export default function create(context: CacheContext): Cache {
  const { redis, db, ttlSeconds } = context;
  // Size the spread so that keys ÷ spread is a rate that the
  // database can take. On a TTL of an hour, 10% is often enough.
  const ttlMs = (): number =>
    Math.round(ttlSeconds * 1000 * (1 + 2 * Math.random()));

  return {
    async get(id) {
      const key = `shop:item:${id}`;
      const cached = await redis.get(key).catch(() => null);
      if (cached !== null) return JSON.parse(cached);

      const row = await db.find(id);
      redis.set(key, JSON.stringify(row), "PX", ttlMs()).catch(() => {});
      return row;
    },
  };
}
