import type { Cache, CacheContext, Json } from "cachedrill";

// XFetch (Vattani, Chierichetti and Lowenstein, 2015): each reader
// may rebuild early, more likely as the expiry nears and the slower
// the last rebuild was. A busy key is rebuilt before it expires.
export default function create(context: CacheContext): Cache {
  const { redis, db, ttlSeconds } = context;
  const flights = new Map<number, Promise<Json>>();

  async function rebuild(id: number): Promise<Json> {
    try {
      const startedAt = Date.now();
      const row = await db.find(id);
      const tookMs = Date.now() - startedAt;
      const ttlMs = Math.round(
        ttlSeconds * 1000 * (1 + Math.random() / 4),
      );
      const entry = { row, tookMs, expiresAt: Date.now() + ttlMs };
      await redis.set(
        `shop:item:${id}`,
        JSON.stringify(entry),
        "PX",
        ttlMs,
      );
      return row;
    } finally {
      flights.delete(id);
    }
  }

  function rebuildOnce(id: number): Promise<Json> {
    if (!flights.has(id)) flights.set(id, rebuild(id));
    return flights.get(id)!;
  }

  return {
    async get(id) {
      const cached = await redis.get(`shop:item:${id}`);
      if (cached === null) return rebuildOnce(id);

      const { row, tookMs, expiresAt } = JSON.parse(cached);
      const headStartMs = tookMs * -Math.log(Math.random());
      if (Date.now() + headStartMs >= expiresAt) {
        rebuildOnce(id).catch(console.error);
      }
      return row;
    },
  };
}
