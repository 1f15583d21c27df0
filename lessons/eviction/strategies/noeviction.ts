import type { Cache, CacheContext, Deployment } from "cachedrill";

// The mistake, for a cache: this is the default, so it is what you
// get by setting maxmemory alone. A full Redis refuses to write.
export const deployment: Deployment = {
  config: { "maxmemory-policy": "noeviction" },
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
