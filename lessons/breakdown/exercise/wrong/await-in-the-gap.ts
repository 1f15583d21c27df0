// The map is checked before an await and filled after it, so two callers both find it empty.
import type { Cache, CacheContext, Json } from "cachedrill";

export default function create({ redis, db }: CacheContext): Cache {
  const flights = new Map<number, Promise<Json>>();

  async function load(id: number): Promise<Json> {
    const row = await db.find(id);
    await redis.set(`item:${id}`, JSON.stringify(row), "EX", 30);
    return row;
  }

  return {
    async get(id) {
      if (flights.has(id)) return flights.get(id);
      const cached = await redis.get(`item:${id}`);
      if (cached !== null) return JSON.parse(cached);
      flights.set(
        id,
        load(id).finally(() => flights.delete(id)),
      );
      return flights.get(id);
    },
  };
}
