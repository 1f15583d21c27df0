import type { Cache, CacheContext } from "cachedrill";

const LARGEST_ID = 2 ** 31 - 1; // The id column is an INT.

export default function create(context: CacheContext): Cache {
  const { redis, db, ttlSeconds } = context;
  const ttlMs = (): number =>
    Math.round(ttlSeconds * 1000 * (1 + Math.random()));

  return {
    async get(id) {
      // Free, but it only stops ids that could never exist.
      if (!Number.isInteger(id) || id < 1 || id > LARGEST_ID) return null;

      const key = `shop:item:${id}`;
      const cached = await redis.get(key);
      if (cached !== null) return JSON.parse(cached);

      const row = await db.find(id);
      if (row === null) return null;
      await redis.set(key, JSON.stringify(row), "PX", ttlMs());
      return row;
    },
  };
}
