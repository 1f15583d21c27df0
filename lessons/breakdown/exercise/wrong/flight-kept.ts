// The flight is removed only on failure, so its row is served for ever.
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
      const cached = await redis.get(`item:${id}`);
      if (cached !== null) return JSON.parse(cached);
      if (!flights.has(id))
        flights.set(
          id,
          load(id).catch((error: unknown) => {
            flights.delete(id);
            throw error;
          }),
        );
      return flights.get(id);
    },
  };
}
