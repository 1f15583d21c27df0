import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Lock, LockContext } from "cachedrill";

const RELEASE = `
  if redis.call("GET", KEYS[1]) ~= ARGV[1] then return 0 end
  return redis.call("DEL", KEYS[1])`;

export default function create({ redis, leaseMs }: LockContext): Lock {
  return {
    async withLock(name, work) {
      const key = `shop:lock:${name}`;
      const token = randomUUID();
      while (!(await redis.setnx(key, token))) {
        await sleep(25 + 50 * Math.random());
      }
      // The mistake: die on this line, and the lock never expires.
      await redis.pexpire(key, leaseMs);
      try {
        return await work();
      } finally {
        await redis.eval(RELEASE, 1, key, token);
      }
    },
  };
}
