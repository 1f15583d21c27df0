import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Lock, LockContext } from "cachedrill";

// Compare first, or a late renewal extends someone else's lock.
const RENEW = `
  if redis.call("GET", KEYS[1]) ~= ARGV[1] then return 0 end
  return redis.call("PEXPIRE", KEYS[1], ARGV[2])`;

const RELEASE = `
  if redis.call("GET", KEYS[1]) ~= ARGV[1] then return 0 end
  return redis.call("DEL", KEYS[1])`;

export default function create({ redis, leaseMs }: LockContext): Lock {
  return {
    async withLock(name, work) {
      const key = `shop:lock:${name}`;
      const token = randomUUID();
      while (!(await redis.set(key, token, "PX", leaseMs, "NX"))) {
        await sleep(25 + 50 * Math.random());
      }
      // Three times a lease, as Redisson renews its 30 s every 10 s.
      // If one renewal fails, the next is still in time.
      const watchdog = setInterval(() => {
        redis.eval(RENEW, 1, key, token, leaseMs).catch(() => {});
      }, leaseMs / 3);
      try {
        return await work();
      } finally {
        clearInterval(watchdog);
        await redis.eval(RELEASE, 1, key, token);
      }
    },
  };
}
