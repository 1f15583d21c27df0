import type { Cache, CacheContext } from "cachedrill";
import { LRUCache } from "lru-cache";

export default function create(context: CacheContext): Cache {
  const { redis, db, ttlSeconds } = context;
  const ttlMs = (): number =>
    Math.round(ttlSeconds * 1000 * (1 + 2 * Math.random()));
  // The most popular rows, in this process. Nothing tells it about
  // a change, so its TTL is how stale it can get.
  const local = new LRUCache<number, string>({ max: 1000, ttl: 30_000 });

  async function fetchText(id: number): Promise<string> {
    const key = `shop:item:${id}`;
    const cached = await redis.get(key).catch(() => null);
    if (cached !== null) return cached;

    const text = JSON.stringify(await db.find(id));
    redis.set(key, text, "PX", ttlMs()).catch(() => {});
    return text;
  }

  return {
    async get(id) {
      let text = local.get(id);
      if (text === undefined) local.set(id, (text = await fetchText(id)));
      return JSON.parse(text);
    },
  };
}
