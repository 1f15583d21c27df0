import { randomUUID } from "node:crypto";
import type { Cache, CacheContext, Json } from "cachedrill";

const TURN_MS = 1000; // One try a second, whoever fails or dies.

export default function create(context: CacheContext): Cache {
  const { redis, db, ttlSeconds, hotIds } = context;

  // The deadline is in the value. The key itself lives much longer.
  async function rebuild(id: number): Promise<Json> {
    const row = await db.find(id);
    const freshMs = Math.round(
      ttlSeconds * 1000 * (1 + Math.random() / 4),
    );
    const entry = JSON.stringify({ row, staleAt: Date.now() + freshMs });
    await redis.set(`shop:item:${id}`, entry, "PX", 100 * freshMs);
    return row;
  }

  async function refreshIfOurTurn(id: number): Promise<void> {
    const turn = `shop:refresh:item:${id}`;
    if (await redis.set(turn, randomUUID(), "PX", TURN_MS, "NX")) {
      await rebuild(id);
    }
  }

  return {
    // A miss has no old value to serve, so hot keys go in first.
    async start() {
      await Promise.all(hotIds.map(refreshIfOurTurn));
    },

    async get(id) {
      const cached = await redis.get(`shop:item:${id}`);
      if (cached === null) return rebuild(id);

      const { row, staleAt } = JSON.parse(cached);
      // Not awaited: this caller gets the old value at once.
      if (Date.now() > staleAt) refreshIfOurTurn(id).catch(console.error);
      return row;
    },
  };
}
