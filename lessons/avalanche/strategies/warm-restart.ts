import type { Cache, CacheContext, Deployment } from "cachedrill";

// The fix is in redis.conf: Redis logs its writes, and reads them
// back before it answers again.
export const deployment: Deployment = { config: { appendonly: "yes" } };

export default function create(context: CacheContext): Cache {
  const { redis, db, ttlSeconds } = context;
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
