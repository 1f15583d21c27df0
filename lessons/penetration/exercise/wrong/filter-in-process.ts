// Only the instance that wrote a new row knows of it.
import type { Cache, CacheContext } from "cachedrill";

export default function create({ redis, db }: CacheContext): Cache {
  let ids = new Set<number>();

  async function listIds(): Promise<void> {
    ids = new Set(await db.ids());
  }

  return {
    async start() {
      await listIds();
      setInterval(() => listIds().catch(console.error), 30_000);
    },

    async get(id) {
      const cached = await redis.get(`item:${id}`);
      if (cached !== null) return JSON.parse(cached);
      if (!ids.has(id)) return null;
      const row = await db.find(id);
      await redis.set(`item:${id}`, JSON.stringify(row), "EX", 30);
      return row;
    },

    async update(id, value) {
      ids.add(id);
      await db.update(id, value);
      await redis.del(`item:${id}`);
    },
  };
}
