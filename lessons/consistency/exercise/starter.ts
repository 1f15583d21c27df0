import type { Cache, CacheContext } from "cachedrill";

const keyOf = (id: number): string => `shop:item:${id}`;

export default function create({ redis, db }: CacheContext): Cache {
  return {
    async get(id) {
      const cached = await redis.get(keyOf(id));
      if (cached !== null) return JSON.parse(cached);
      const row = await db.find(id);
      await redis.set(keyOf(id), JSON.stringify(row), "EX", 60);
      return row;
    },

    async update(id, value) {
      await redis.del(keyOf(id));
      await db.update(id, value);
    },
  };
}
