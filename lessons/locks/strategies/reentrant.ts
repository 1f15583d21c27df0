import { AsyncLocalStorage } from "node:async_hooks";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Lock, LockContext } from "cachedrill";

// The lock is a hash of one field: its owner, and how deep it is in.
const ACQUIRE = `
  if redis.call("EXISTS", KEYS[1]) == 1
    and redis.call("HEXISTS", KEYS[1], ARGV[1]) == 0 then return 0 end
  redis.call("HINCRBY", KEYS[1], ARGV[1], 1)
  return redis.call("PEXPIRE", KEYS[1], ARGV[2])`;

const RELEASE = `
  if redis.call("HEXISTS", KEYS[1], ARGV[1]) == 0 then return 0 end
  if redis.call("HINCRBY", KEYS[1], ARGV[1], -1) > 0 then return 0 end
  return redis.call("DEL", KEYS[1])`;

// The owner is a chain of calls, where Java would use the thread.
// An id for the whole process would let all its requests in at once.
const owner = new AsyncLocalStorage<string>();

export default function create({ redis, leaseMs }: LockContext): Lock {
  return {
    async withLock(name, work) {
      const key = `shop:lock:${name}`;
      const token = owner.getStore() ?? randomUUID();
      while (!(await redis.eval(ACQUIRE, 1, key, token, leaseMs))) {
        await sleep(25 + 50 * Math.random());
      }
      try {
        return await owner.run(token, work);
      } finally {
        await redis.eval(RELEASE, 1, key, token);
      }
    },
  };
}
