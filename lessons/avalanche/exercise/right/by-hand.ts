// No library and no randomness: a counter, a race against a timer, and a TTL made from the id.
import { setTimeout as sleep } from "node:timers/promises";
import type { Cache, CacheContext } from "cachedrill";

let queries = 0;
let avoidRedisUntil = 0;

export default function create({ redis, db, degraded }: CacheContext): Cache {
  async function lookUp(key: string): Promise<string | null> {
    if (Date.now() < avoidRedisUntil) return null;
    const text = await Promise.race([redis.hget(key, "json").catch(() => {}), sleep(300)]);
    if (text === undefined) avoidRedisUntil = Date.now() + 10_000;
    return text ?? null;
  }

  return {
    async get(id) {
      const key = `P${id}`;
      const text = await lookUp(key);
      if (text) return JSON.parse(text);
      if (queries === 5) return degraded;
      queries++;
      const row = await db
        .find(id)
        .catch(() => degraded)
        .finally(() => queries--);
      if (row === degraded) return row;
      const write = redis.multi().hset(key, "json", JSON.stringify(row));
      write
        .expire(key, 30 + (id % 20))
        .exec()
        .catch(() => {});
      return row;
    },
  };
}
