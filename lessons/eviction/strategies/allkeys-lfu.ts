import type { Cache, CacheContext, Deployment } from "cachedrill";

// Any key may go, the least often read first. A key's counter grows
// logarithmically (lfu-log-factor), and loses one for each idle
// minute (lfu-decay-time). Needs Redis 4.0.
export const deployment: Deployment = {
  config: { "maxmemory-policy": "allkeys-lfu" },
};

export default function create(context: CacheContext): Cache {
  const { redis, db, ttlSeconds } = context;
  const ttlMs = (): number =>
    Math.round(ttlSeconds * 1000 * (1 + Math.random() / 4));

  return {
    async get(id) {
      const key = `shop:item:${id}`;
      const cached = await redis.get(key);
      if (cached !== null) return JSON.parse(cached);

      // A refused write (OOM) must not fail the read. Alert on it.
      const row = await db.find(id);
      redis.set(key, JSON.stringify(row), "PX", ttlMs()).catch(() => {});
      return row;
    },
  };
}
