import { setTimeout as sleep } from "node:timers/promises";
import type { Cache, CacheContext } from "cachedrill";

const SECOND_DELETE_MS = 600; // Longer than the slowest read.
const RETRY_MS = 250;
const ATTEMPTS = 20;

const keyOf = (id: number): string => `shop:item:${id}`;
// The TTL ends whatever staleness the deletes miss.
const ttlSeconds = (): number => 60 + Math.floor(30 * Math.random());

export default function create({ redis, db }: CacheContext): Cache {
  async function invalidate(id: number, left = ATTEMPTS): Promise<void> {
    try {
      await redis.del(keyOf(id));
    } catch (error) {
      if (left === 1) return console.error(error);
      await sleep(RETRY_MS);
      await invalidate(id, left - 1);
    }
  }

  return {
    async get(id) {
      const cached = await redis.get(keyOf(id));
      if (cached !== null) return JSON.parse(cached);
      const row = await db.find(id);
      await redis.set(keyOf(id), JSON.stringify(row), "EX", ttlSeconds());
      return row;
    },

    async update(id, value) {
      await db.update(id, value);
      // Removes the old row that a slow reader may yet put back.
      setTimeout(() => void invalidate(id), SECOND_DELETE_MS);
      await invalidate(id);
    },
  };
}
