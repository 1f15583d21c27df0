import type { Cache, CacheContext } from "cachedrill";

export default function create(context: CacheContext): Cache {
  const { redis, db, ttlSeconds } = context;

  return {
    async get(id) {
      const key = `shop:item:${id}`;
      // One mistake: when Redis is down, all traffic moves to the
      // database, with no limit.
      const cached = await redis.get(key).catch(() => null);
      if (cached !== null) return JSON.parse(cached);

      const row = await db.find(id);
      // Another: keys written together will expire together.
      redis
        .set(key, JSON.stringify(row), "EX", ttlSeconds)
        .catch(() => {});
      return row;
    },
  };
}
