// Missing rows are stopped, but real ones are never cached.
import type { Cache, CacheContext } from "cachedrill";

export default function create({ redis, db }: CacheContext): Cache {
  async function listIds(): Promise<void> {
    await redis.sadd("ids", "all", ...(await db.ids()));
  }

  return {
    async start() {
      await listIds();
      setInterval(() => listIds().catch(console.error), 30_000);
    },

    async get(id) {
      const [complete, listed] = await redis.smismember("ids", "all", id);
      if (complete && !listed) return null;
      return db.find(id);
    },

    async update(id, value) {
      await redis.sadd("ids", id);
      await db.update(id, value);
    },
  };
}
