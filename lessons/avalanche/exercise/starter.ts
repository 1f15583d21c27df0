import type { Cache, CacheContext } from "cachedrill";

export default function create({ redis, db }: CacheContext): Cache {
  return {
    async get(id) {
      const key = `shop:item:${id}`;
      const cached = await redis.get(key).catch(() => null);
      if (cached !== null) return JSON.parse(cached);

      const row = await db.find(id);
      redis.set(key, JSON.stringify(row), "EX", 60).catch(() => {});
      return row;
    },
  };
}
