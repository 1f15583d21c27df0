// Waiters do not look at the cache again, so they query one after another.
import { setTimeout as sleep } from "node:timers/promises";
import type { Cache, CacheContext } from "cachedrill";

export default function create({ redis, db }: CacheContext): Cache {
  return {
    async get(id) {
      const [key, lock] = [`item:${id}`, `lock:${id}`];
      const cached = await redis.get(key);
      if (cached !== null) return JSON.parse(cached);
      while (!(await redis.set(lock, "1", "EX", 10, "NX"))) await sleep(50);
      try {
        const row = await db.find(id);
        await redis.set(key, JSON.stringify(row), "EX", 30);
        return row;
      } finally {
        await redis.del(lock);
      }
    },
  };
}
