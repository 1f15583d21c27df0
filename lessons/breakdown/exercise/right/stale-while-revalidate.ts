// The deadline is in the value. Past it, callers get the old row while one query refreshes it.
import type { Cache, CacheContext, Json } from "cachedrill";

export default function create({ redis, db }: CacheContext): Cache {
  const refreshing = new Map<number, Promise<Json>>();

  async function load(id: number): Promise<Json> {
    const row = await db.find(id);
    await redis.setex(`swr:${id}`, 100, JSON.stringify([Date.now() + 20_000, row]));
    return row;
  }

  function refresh(id: number): Promise<Json> {
    return refreshing.getOrInsertComputed(id, () => load(id).finally(() => refreshing.delete(id)));
  }

  return {
    async get(id) {
      const entry = await redis.get(`swr:${id}`);
      if (entry === null) return refresh(id);
      const [staleAt, row] = JSON.parse(entry);
      // If this fails, the next caller tries again.
      if (Date.now() > staleAt) refresh(id).catch(() => {});
      return row;
    },
  };
}
