import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Lock, LockContext } from "cachedrill";

// One script, so the lock cannot change hands between GET and DEL.
const RELEASE = `
  if redis.call("GET", KEYS[1]) ~= ARGV[1] then return 0 end
  return redis.call("DEL", KEYS[1])`;

export default function create({ redis, leaseMs }: LockContext): Lock {
  return {
    async withLock(name, work) {
      const key = `shop:lock:${name}`;
      const token = randomUUID();
      // One command takes the lock and sets its lease.
      while (!(await redis.set(key, token, "PX", leaseMs, "NX"))) {
        await sleep(25 + 50 * Math.random()); // Out of step with rivals.
      }
      try {
        return await work();
      } finally {
        await redis.eval(RELEASE, 1, key, token);
      }
    },
  };
}
