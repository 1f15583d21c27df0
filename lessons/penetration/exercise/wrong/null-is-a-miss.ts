// The null is stored, and then taken for a miss.
import type { Cache, CacheContext } from "cachedrill";

export default function create({ redis, db }: CacheContext): Cache {
  return {
    async get(id) {
      const cached = await redis.get(`item:${id}`);
      const value = JSON.parse(cached ?? "null");
      if (value !== null) return value;
      const row = await db.find(id);
      await redis.set(`item:${id}`, JSON.stringify(row), "EX", 30);
      return row;
    },

    async update(id, value) {
      await db.update(id, value);
      await redis.del(`item:${id}`);
    },
  };
}
