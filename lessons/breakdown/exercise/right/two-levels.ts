// lru-cache merges the callers of one process, in front of a Redis copy with a short TTL.
import { LRUCache } from "lru-cache";
import type { Cache, CacheContext } from "cachedrill";

export default function create({ redis, db }: CacheContext): Cache {
  const local = new LRUCache<number, string>({
    max: 1000,
    ttl: 1000,
    async fetchMethod(id) {
      const shared = await redis.get(String(id));
      if (shared !== null) return shared;
      const text = JSON.stringify(await db.find(id));
      await redis.psetex(String(id), 2000, text);
      return text;
    },
  });

  return { get: async (id) => JSON.parse(await local.forceFetch(id)) };
}
