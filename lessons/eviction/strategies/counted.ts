import type { Cache, CacheContext, Deployment } from "cachedrill";

// Redis evicts nothing. The app keeps its own keys within a budget.
export const deployment: Deployment = {
  config: { "maxmemory-policy": "noeviction" },
};

const READS = "shop:reads";

export default function create(
  context: CacheContext & { maxKeys: number },
): Cache {
  const { redis, db, ttlSeconds, maxKeys } = context;
  const ttlMs = (): number =>
    Math.round(ttlSeconds * 1000 * (1 + Math.random() / 4));

  // A tenth at a time, so that a new key has a chance to be read again.
  async function prune(): Promise<void> {
    const keep = Math.floor(maxKeys * 0.9);
    const cold = await redis.zrange(READS, 0, String(-keep - 1));
    if (cold.length === 0) return;
    await Promise.all([redis.unlink(cold), redis.zrem(READS, cold)]);
  }

  async function store(key: string, value: string): Promise<void> {
    if ((await redis.zcard(READS)) >= maxKeys) await prune();
    await redis.set(key, value, "PX", ttlMs());
    await redis.zincrby(READS, 1, key);
    await redis.expire(READS, 2 * ttlSeconds);
  }

  return {
    async get(id) {
      const key = `shop:item:${id}`;
      const cached = await redis.get(key);
      if (cached !== null) {
        redis.zincrby(READS, 1, key).catch(() => {});
        return JSON.parse(cached);
      }

      const row = await db.find(id);
      store(key, JSON.stringify(row)).catch(() => {});
      return row;
    },
  };
}
