// A query that throws leaves the lock until its lease ends.
import { setTimeout as sleep } from "node:timers/promises";
import type { Cache, CacheContext } from "cachedrill";

export default function create({ redis, db }: CacheContext): Cache {
  return {
    async get(id) {
      const [key, lock] = [`item:${id}`, `lock:${id}`];
      for (;;) {
        const cached = await redis.get(key);
        if (cached !== null) return JSON.parse(cached);
        if (await redis.set(lock, "1", "EX", 10, "NX")) break;
        await sleep(50);
      }
      const row = await db.find(id);
      await redis.set(key, JSON.stringify(row), "EX", 30);
      await redis.del(lock);
      return row;
    },
  };
}
