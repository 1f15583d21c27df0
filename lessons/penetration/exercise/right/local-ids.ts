// Each process keeps the ids. A write leaves a note in Redis that outlasts their next refresh.
import type { Cache, CacheContext } from "cachedrill";

export default function create({ redis, db }: CacheContext): Cache {
  let known = new Set<number>();
  const refresh = async (): Promise<void> => {
    known = new Set(await db.ids());
  };

  return {
    async start() {
      await refresh();
      setInterval(() => refresh().catch(console.error), 10_000);
    },

    async get(id) {
      const [entry, written] = await redis.mget(`p/${id}`, `p/${id}/written`);
      if (entry) return JSON.parse(entry).row;
      if (!known.has(id) && !written) return null;
      const row = await db.find(id);
      await redis.call("set", `p/${id}`, JSON.stringify({ row }), "ex", 120);
      return row;
    },

    async update(id, value) {
      await db.update(id, value);
      await redis.multi().setex(`p/${id}/written`, 60, 1).del(`p/${id}`).exec();
    },
  };
}
