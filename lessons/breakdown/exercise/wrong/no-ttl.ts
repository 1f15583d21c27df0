import type { Cache, CacheContext, Json } from "cachedrill";

export default function create(context: CacheContext): Cache {
  const { redis, db } = context;
  // In this process only: each instance still runs its own query.
  const flights = new Map<number, Promise<Json>>();

  async function rebuild(id: number): Promise<Json> {
    try {
      const row = await db.find(id);
      const text = JSON.stringify(row);
      await redis.set(`shop:item:${id}`, text);
      return row;
    } finally {
      flights.delete(id); // Also after a failure, or it would stick.
    }
  }

  return {
    async get(id) {
      const cached = await redis.get(`shop:item:${id}`);
      if (cached !== null) return JSON.parse(cached);

      // The first caller starts the query, and the rest share it.
      if (!flights.has(id)) flights.set(id, rebuild(id));
      return flights.get(id);
    },
  };
}
