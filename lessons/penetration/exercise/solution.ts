import type { Cache, CacheContext } from "cachedrill";

// Sets of ids are an exact filter, split so that none is a big key.
// For millions of rows, use a Bloom filter.
const SETS = 16;
const WHOLE = "whole"; // A member of each set that has all its ids.
const REFRESH_MS = 30_000;

const setOf = (id: number): string =>
  `shop:item-ids:${Math.abs(id) % SETS}`;

export default function create(context: CacheContext): Cache {
  const { redis, db, ttlSeconds } = context;

  async function addAllIds(): Promise<void> {
    const ids = await db.ids();
    for (let nth = 0; nth < SETS; nth++) {
      const set = setOf(nth);
      const members = ids.filter((id) => setOf(id) === set);
      await redis.sadd(set, ...members, WHOLE);
      await redis.pexpire(set, 10 * REFRESH_MS);
    }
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
      const [whole, listed] = await redis.smismember(
        setOf(id),
        WHOLE,
        id,
      );
      if (whole && !listed) return null;

      const row = await db.find(id);
      if (row === null) return null;
      const ttlMs = Math.round(ttlSeconds * 1000 * (1 + Math.random()));
      await redis.set(key, JSON.stringify(row), "PX", ttlMs);
      return row;
    },

    async update(id, value) {
      await redis.sadd(setOf(id), id); // First: a spare id is harmless.
      await db.update(id, value);
      await redis.del(`shop:item:${id}`);
    },
  };
}
