// Seconds given to PX: the null is gone after 5 ms.
import type { Cache, CacheContext } from "cachedrill";

export default function create({ redis, db }: CacheContext): Cache {
  return {
    async get(id) {
      const cached = await redis.get(`item:${id}`);
      if (cached !== null) return JSON.parse(cached);
      const row = await db.find(id);
      await redis.set(`item:${id}`, JSON.stringify(row), "PX", row === null ? 5 : 30_000);
      return row;
    },

    async update(id, value) {
      await db.update(id, value);
      await redis.del(`item:${id}`);
    },
  };
}
