import type { Cache, CacheContext } from "cachedrill";

const MISSES_PER_SECOND = 20;

// One script, so that a counter can never be left without its TTL.
const COUNT = `
  local count = redis.call("INCR", KEYS[1])
  if count == 1 then redis.call("PEXPIRE", KEYS[1], 1000) end
  return count`;

export default function create(context: CacheContext): Cache {
  const { redis, db, ttlSeconds, degraded } = context;
  const ttlMs = (): number =>
    Math.round(ttlSeconds * 1000 * (1 + Math.random()));

  return {
    async get(id, { address }) {
      const key = `shop:item:${id}`;
      const cached = await redis.get(key);
      if (cached !== null) return JSON.parse(cached);

      // Hits are cheap, so only misses count against a caller.
      const misses = await redis.eval(COUNT, 1, `shop:misses:${address}`);
      if (Number(misses) > MISSES_PER_SECOND) return degraded;

      const row = await db.find(id);
      if (row === null) return null;
      await redis.set(key, JSON.stringify(row), "PX", ttlMs());
      return row;
    },
  };
}
