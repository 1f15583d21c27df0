// Whoever does not get the lock is told that there is no row.
import type { Cache, CacheContext } from "cachedrill";

export default function create({ redis, db }: CacheContext): Cache {
  return {
    async get(id) {
      const [key, lock] = [`item:${id}`, `lock:${id}`];
      const cached = await redis.get(key);
      if (cached !== null) return JSON.parse(cached);
      if (!(await redis.set(lock, "1", "EX", 10, "NX"))) return null;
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
