import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Lock, LockContext } from "cachedrill";

export default function create({ redis, leaseMs }: LockContext): Lock {
  return {
    async withLock(name, work) {
      const key = `shop:lock:${name}`;
      const token = randomUUID();
      while (!(await redis.set(key, token, "PX", leaseMs, "NX"))) {
        await sleep(25 + 50 * Math.random());
      }
      try {
        return await work();
      } finally {
        // The mistake: if our lease ran out, this is another's lock.
        await redis.del(key);
      }
    },
  };
}
