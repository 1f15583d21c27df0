import type { Cache, CacheContext } from "cachedrill";
import {
  bulkhead,
  circuitBreaker,
  ConsecutiveBreaker,
  handleAll,
} from "cockatiel";

// Time out: a Redis that hangs must not hang its callers.
export const clientOptions = { commandTimeout: 200 };

export default function create(context: CacheContext): Cache {
  const { redis, db, ttlSeconds, degraded } = context;
  const ttlMs = (): number =>
    Math.round(ttlSeconds * 1000 * (1 + 2 * Math.random()));
  // Break: after five failures in a row, leave Redis alone a while.
  const circuit = circuitBreaker(handleAll, {
    breaker: new ConsecutiveBreaker(5),
    halfOpenAfter: 200,
  });
  // Limit: four queries at once and ten waiting, for each instance.
  const limit = bulkhead(4, 10);

  return {
    async get(id) {
      const key = `shop:item:${id}`;
      const cached = await circuit
        .execute(() => redis.get(key))
        .catch(() => null);
      if (cached !== null) return JSON.parse(cached);

      try {
        const row = await limit.execute(() => db.find(id));
        const text = JSON.stringify(row);
        circuit
          .execute(() => redis.set(key, text, "PX", ttlMs()))
          .catch(() => {});
        return row;
      } catch {
        return degraded; // Degrade: a quick "try again", never cached.
      }
    },
  };
}
