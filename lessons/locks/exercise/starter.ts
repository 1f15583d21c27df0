import { setTimeout as sleep } from "node:timers/promises";
import type { Lock, LockContext } from "cachedrill";

export default function create({ redis }: LockContext): Lock {
  return {
    async withLock(name, work) {
      const key = `shop:lock:${name}`;
      while (!(await redis.setnx(key, "taken"))) await sleep(100);
      const result = await work();
      await redis.del(key);
      return result;
    },
  };
}
