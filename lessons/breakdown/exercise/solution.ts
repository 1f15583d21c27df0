import type { Cache, CacheContext, Json } from "cachedrill";

export default function create({
  redis,
  db,
  ttlSeconds,
}: CacheContext): Cache {
  // The queries in progress in this process, by id.
  const flights = new Map<number, Promise<Json>>();

  async function rebuild(id: number, key: string): Promise<Json> {
    const row = await db.find(id);
    const ttlMs = Math.round(ttlSeconds * (1000 + 250 * Math.random()));
    await redis.set(key, JSON.stringify(row), "PX", ttlMs);
    return row;
  }

  return {
    async get(id) {
      const key = `shop:item:${id}`;
      const cached = await redis.get(key);
      // Only null is a miss: 0, false and "" are rows.
      if (cached !== null) return JSON.parse(cached);

      // No await between the look and the set, or two callers get in.
      let flight = flights.get(id);
      if (!flight) {
        // In a finally, so that a failure is forgotten too.
        flight = rebuild(id, key).finally(() => flights.delete(id));
        flights.set(id, flight);
      }
      return flight;
    },
  };
}
