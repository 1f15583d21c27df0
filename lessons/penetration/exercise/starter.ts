import type { Cache, CacheContext } from "cachedrill";

export default function create(context: CacheContext): Cache {
  const { redis, db, ttlSeconds } = context;

  return {
    // Runs once on each instance, before the first request.
    async start() {},

    async get(id) {
      const key = `shop:item:${id}`;
      const cached = await redis.get(key);
      if (cached !== null) return JSON.parse(cached);

      const row = await db.find(id);
      if (row === null) return null;
      await redis.set(key, JSON.stringify(row), "EX", ttlSeconds);
      return row;
    },

    async update(id, value) {
      await db.update(id, value);
      await redis.del(`shop:item:${id}`);
    },
  };
}
