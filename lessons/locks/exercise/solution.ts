import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Lock, LockContext } from "cachedrill";

const LEASE_MS = 30_000;

// One script, so the lock cannot change hands after the comparison.
// A TTL of 0 deletes the key, so this both renews and releases.
const SET_TTL_IF_MINE = `
  if redis.call("GET", KEYS[1]) ~= ARGV[1] then return 0 end
  return redis.call("PEXPIRE", KEYS[1], ARGV[2])`;

export default function create({ redis }: LockContext): Lock {
  return {
    async withLock(name, work) {
      const key = `shop:lock:${name}`;
      const token = randomUUID(); // For this call, not this process.
      const keepFor = (ttlMs: number): Promise<unknown> =>
        redis.eval(SET_TTL_IF_MINE, 1, key, token, ttlMs);

      while (!(await redis.set(key, token, "PX", LEASE_MS, "NX"))) {
        await sleep(50 + 100 * Math.random());
      }
      // The renewals die with the process, and then the lease ends.
      const watchdog = setInterval(() => {
        keepFor(LEASE_MS).catch(console.error);
      }, LEASE_MS / 3);
      try {
        return await work();
      } finally {
        clearInterval(watchdog);
        await keepFor(0);
      }
    },
  };
}
