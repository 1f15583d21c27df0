import { setTimeout as sleep } from "node:timers/promises";
import type { Lock, LockContext } from "cachedrill";

const RELEASE = `
  if redis.call("GET", KEYS[1]) ~= ARGV[1] then return 0 end
  return redis.call("DEL", KEYS[1])`;

export default function create({ redis, leaseMs }: LockContext): Lock {
  return {
    async withLock(name, work) {
      const key = `shop:lock:${name}`;
      // The mistake: callers in the same millisecond share a token.
      const token = String(Date.now());
      while (!(await redis.set(key, token, "PX", leaseMs, "NX"))) {
        await sleep(25 + 50 * Math.random());
      }
      try {
        return await work();
      } finally {
        await redis.eval(RELEASE, 1, key, token);
      }
    },
  };
}
