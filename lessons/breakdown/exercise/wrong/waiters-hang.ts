// Waiters are told of a row, but never of a failure.
import type { Cache, CacheContext, Json } from "cachedrill";

export default function create({ redis, db }: CacheContext): Cache {
  const waiters = new Map<number, ((row: Json) => void)[]>();

  return {
    async get(id) {
      const cached = await redis.get(`item:${id}`);
      if (cached !== null) return JSON.parse(cached);
      if (waiters.has(id)) return new Promise((resolve) => waiters.get(id)!.push(resolve));
      waiters.set(id, []);
      try {
        const row = await db.find(id);
        await redis.set(`item:${id}`, JSON.stringify(row), "EX", 30);
        for (const resolve of waiters.get(id)!) resolve(row);
        return row;
      } finally {
        waiters.delete(id);
      }
    },
  };
}
