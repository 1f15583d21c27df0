import type { Cache, CacheContext } from "cachedrill";

export default function create(context: CacheContext): Cache {
  const { redis, db, ttlSeconds } = context;
  const ttlMs = (): number =>
    Math.round(ttlSeconds * 1000 * (1 + Math.random()));

  return {
    async get(id) {
      const key = `shop:item:${id}`;
      const cached = await redis.get(key);
      if (cached !== null) return JSON.parse(cached);

      const row = await db.find(id);
      // The mistake: "no such row" is not remembered, so every
      // request for it goes to the database.
      if (row === null) return null;
      await redis.set(key, JSON.stringify(row), "PX", ttlMs());
      return row;
    },
  };
}
