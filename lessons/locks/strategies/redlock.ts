import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Lock, LockContext, LockDeployment } from "cachedrill";
import type { Redis } from "ioredis";

// Salvatore Sanfilippo's Redlock: hold a majority of the masters.
export const deployment: LockDeployment = { masters: 5 };

const TIMEOUT_MS = 50; // A silent master must not use up the lease.
const CLOCK_DRIFT = 0.01;

const RELEASE = `
  if redis.call("GET", KEYS[1]) ~= ARGV[1] then return 0 end
  return redis.call("DEL", KEYS[1])`;

export default function create({ masters, leaseMs }: LockContext): Lock {
  async function votes(
    ask: (master: Redis) => Promise<unknown>,
  ): Promise<number> {
    const late = sleep(TIMEOUT_MS);
    const replies = masters.map((master) =>
      Promise.race([ask(master).catch(() => null), late]),
    );
    return (await Promise.all(replies)).filter(Boolean).length;
  }

  return {
    async withLock(name, work) {
      const key = `shop:lock:${name}`;
      for (;;) {
        const token = randomUUID();
        const validUntil =
          performance.now() + leaseMs * (1 - CLOCK_DRIFT);
        const granted = await votes((master) =>
          master.set(key, token, "PX", leaseMs, "NX"),
        );
        try {
          const inTime = performance.now() < validUntil;
          if (granted > masters.length / 2 && inTime) return await work();
        } finally {
          // On all of them, won or lost: a silent one may have said yes.
          await votes((master) => master.eval(RELEASE, 1, key, token));
        }
        await sleep(50 + 100 * Math.random());
      }
    },
  };
}
