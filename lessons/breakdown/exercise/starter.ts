import type { Cache, CacheContext } from "cachedrill";

export default function create(context: CacheContext): Cache {
  const { redis, db, ttlSeconds } = context;

  return {
    async get(id) {
      const key = `shop:item:${id}`;
      const cached = await redis.get(key);
      if (cached !== null) return JSON.parse(cached);

      const row = await db.find(id);
      await redis.set(key, JSON.stringify(row), "EX", ttlSeconds);
      return row;
    },
  };
}
