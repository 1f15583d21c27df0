import type { Cache, CacheContext, Deployment } from "cachedrill";
import {
  bulkhead,
  circuitBreaker,
  ConsecutiveBreaker,
  handleAll,
} from "cockatiel";
import { LRUCache } from "lru-cache";

// Before: a replica to take over. After: a log to restart from.
export const deployment: Deployment = {
  failoverMs: 2000,
  config: { appendonly: "yes" },
};
export const clientOptions = { commandTimeout: 200 };

export default function create(context: CacheContext): Cache {
  const { redis, db, ttlSeconds, degraded } = context;
  const ttlMs = (): number =>
    Math.round(ttlSeconds * 1000 * (1 + 2 * Math.random()));
  // During: popular rows from memory, and a limit on the rest.
  const local = new LRUCache<number, string>({ max: 1000, ttl: 30_000 });
  const limit = bulkhead(4, 10);
  const circuit = circuitBreaker(handleAll, {
    breaker: new ConsecutiveBreaker(5),
    halfOpenAfter: 200,
  });

  async function fetchText(id: number): Promise<string> {
    const key = `shop:item:${id}`;
    const cached = await circuit
      .execute(() => redis.get(key))
      .catch(() => null);
    if (cached !== null) return cached;

    const text = JSON.stringify(await limit.execute(() => db.find(id)));
    circuit
      .execute(() => redis.set(key, text, "PX", ttlMs()))
      .catch(() => {});
    return text;
  }

  return {
    async get(id) {
      try {
        let text = local.get(id);
        if (text === undefined)
          local.set(id, (text = await fetchText(id)));
        return JSON.parse(text);
      } catch {
        return degraded;
      }
    },
  };
}
