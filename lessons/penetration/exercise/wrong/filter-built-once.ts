// An imported row never enters the filter.
import type { Cache, CacheContext } from "cachedrill";

export default function create({ redis, db }: CacheContext): Cache {
  async function listIds(): Promise<void> {
    await redis.sadd("ids", "all", ...(await db.ids()));
  }

  return {
    async start() {
      await listIds();
    },

    async get(id) {
      const cached = await redis.get(`item:${id}`);
      if (cached !== null) return JSON.parse(cached);
      const [complete, listed] = await redis.smismember("ids", "all", id);
      if (complete && !listed) return null;
      const row = await db.find(id);
      await redis.set(`item:${id}`, JSON.stringify(row), "EX", 30);
      return row;
    },

    async update(id, value) {
      await redis.sadd("ids", id);
      await db.update(id, value);
      await redis.del(`item:${id}`);
    },
  };
}
