import { randomUUID } from "node:crypto";
import type { Cache, CacheContext, Json } from "cachedrill";

export default function create(context: CacheContext): Cache {
  const { redis, db, ttlSeconds, hotIds } = context;
  const ttlMs = (): number =>
    Math.round(ttlSeconds * 1000 * (1 + Math.random() / 4));
  // Well inside the TTL, so that the key outlives a failed refresh.
  const periodMs = (ttlSeconds * 1000) / 4;

  async function rebuild(id: number): Promise<Json> {
    const row = await db.find(id);
    await redis.set(
      `shop:item:${id}`,
      JSON.stringify(row),
      "PX",
      ttlMs(),
    );
    return row;
  }

  // Every instance has the timer. One takes each period's turn.
  async function refreshHotRows(): Promise<void> {
    const turn = "shop:refresh:hot-items";
    if (await redis.set(turn, randomUUID(), "PX", periodMs, "NX")) {
      await Promise.all(hotIds.map(rebuild));
    }
  }

  return {
    async start() {
      await refreshHotRows();
      setInterval(
        () => refreshHotRows().catch(console.error),
        periodMs / 5,
      );
    },

    async get(id) {
      const cached = await redis.get(`shop:item:${id}`);
      return cached === null ? rebuild(id) : JSON.parse(cached);
    },
  };
}
