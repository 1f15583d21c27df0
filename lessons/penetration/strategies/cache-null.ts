import type { Cache, CacheContext } from "cachedrill";

// Short, because a cached null hides a row that appears meanwhile.
const NULL_TTL_SECONDS = 5;

export default function create(context: CacheContext): Cache {
  const { redis, db, ttlSeconds } = context;
  const jitteredMs = (seconds: number): number =>
    Math.round(seconds * 1000 * (1 + Math.random()));

  return {
    async get(id) {
      const key = `shop:item:${id}`;
      // The text "null" is a hit. Only a missing key is a miss.
      const cached = await redis.get(key);
      if (cached !== null) return JSON.parse(cached);

      const row = await db.find(id);
      const seconds = row === null ? NULL_TTL_SECONDS : ttlSeconds;
      await redis.set(
        key,
        JSON.stringify(row),
        "PX",
        jitteredMs(seconds),
      );
      return row;
    },

    async update(id, value) {
      await db.update(id, value);
      await redis.del(`shop:item:${id}`); // It may hold a null.
    },
  };
}
