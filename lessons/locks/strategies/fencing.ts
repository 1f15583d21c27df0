import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Lock, LockContext } from "cachedrill";

// Each grant gets a higher number (Martin Kleppmann's fencing token).
// The counter must outlive every lock, so it has no TTL.
const ACQUIRE = `
  if redis.call("SET", KEYS[1], ARGV[1], "PX", ARGV[2], "NX") then
    return redis.call("INCR", KEYS[2])
  end`;

const RELEASE = `
  if redis.call("GET", KEYS[1]) ~= ARGV[1] then return 0 end
  return redis.call("DEL", KEYS[1])`;

// The other half is in the store. The work claims the row, then reads:
//   UPDATE stock SET fence = :fence WHERE id = 1 AND fence < :fence
// and writes only if nobody has claimed it since:
//   UPDATE stock SET units = :units WHERE id = 1 AND fence = :fence
// If either changes no row, the work gives up.
export default function create({ redis, leaseMs }: LockContext): Lock {
  return {
    async withLock(name, work) {
      // The braces keep both keys in one Cluster slot.
      const key = `shop:lock:{${name}}`;
      const counter = `shop:fence:{${name}}`;
      const token = randomUUID();
      const acquire = (): Promise<unknown> =>
        redis.eval(ACQUIRE, 2, key, counter, token, leaseMs);

      let fence: unknown;
      while (!(fence = await acquire())) {
        await sleep(25 + 50 * Math.random());
      }
      try {
        return await work(Number(fence));
      } finally {
        await redis.eval(RELEASE, 1, key, token);
      }
    },
  };
}
