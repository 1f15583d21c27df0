// A reader rebuilds a filter that is gone. If a write gets there first, it is not gone.
import type { Cache, CacheContext } from "cachedrill";

export default function create({ redis, db }: CacheContext): Cache {
  async function ensureFilter(): Promise<void> {
    if (await redis.exists("ids")) return;
    const ids = await db.ids();
    await redis.multi().sadd("ids", ids).expire("ids", 60).exec();
  }

  return {
    start: ensureFilter,

    async get(id) {
      const cached = await redis.get(`item:${id}`);
      if (cached !== null) return JSON.parse(cached);
      await ensureFilter();
      if (!(await redis.sismember("ids", id))) return null;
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
