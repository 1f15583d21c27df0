import type { Cache, CacheContext } from "cachedrill";

// A set of ids is an exact filter. For millions of rows, use a Bloom filter.
const IDS = "shop:item-ids";
const WHOLE = "whole"; // A member that is added last, once every id is in.
const REFRESH_MS = 30_000;

export default function create(context: CacheContext): Cache {
  const { redis, db, ttlSeconds } = context;
  const ttlMs = (): number => Math.round(ttlSeconds * 1000 * (1 + Math.random()));

  async function addAllIds(): Promise<void> {
    const ids = await db.ids();
    while (ids.length > 0) await redis.sadd(IDS, ids.splice(0, 500));
    await redis.sadd(IDS, WHOLE);
    await redis.pexpire(IDS, 10 * REFRESH_MS);
  }

  return {
    async start() {
      await addAllIds();
      // Imports do not go through update().
      setInterval(() => addAllIds().catch(console.error), REFRESH_MS);
    },

    async get(id) {
      const key = `shop:item:${id}`;
      const cached = await redis.get(key);
      if (cached !== null) return JSON.parse(cached);

      // Only a whole filter may say no.
      const [whole, listed] = await redis.smismember(IDS, WHOLE, id);
      if (whole && !listed) return null;

      const row = await db.find(id);
      if (row !== null) await redis.set(key, JSON.stringify(row), "PX", ttlMs());
      return row;
    },

    async update(id, value) {
      await redis.sadd(IDS, id); // First: an id too many only costs a query.
      await db.update(id, value);
      await redis.del(`shop:item:${id}`);
    },
  };
}
