// Milliseconds given to EX: the key lives for eight hours.
import type { Cache, CacheContext, Json } from "cachedrill";

export default function create({ redis, db }: CacheContext): Cache {
  const flights = new Map<number, Promise<Json>>();

  async function load(id: number): Promise<Json> {
    const row = await db.find(id);
    await redis.set(`item:${id}`, JSON.stringify(row), "EX", 30_000);
    return row;
  }

  return {
    async get(id) {
      const cached = await redis.get(`item:${id}`);
      if (cached !== null) return JSON.parse(cached);
      if (!flights.has(id))
        flights.set(
          id,
          load(id).finally(() => flights.delete(id)),
        );
      return flights.get(id);
    },
  };
}
