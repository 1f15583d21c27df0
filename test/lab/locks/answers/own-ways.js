// Ignores every extra: its own key and lease, transactions for all, and a renewal that is blind.
import { setTimeout as sleep } from "node:timers/promises";

const LEASE_MS = 3000;

export default function create({ redis }) {
  return {
    async withLock(name, work) {
      const key = `till/${name}`;
      const token = crypto.randomUUID();
      for (;;) {
        const [[, taken]] = await redis.multi().set(key, token, "PX", LEASE_MS, "NX").exec();
        if (taken) break;
        await sleep(40);
      }
      const timer = setInterval(() => redis.pexpire(key, LEASE_MS), 500);
      try {
        return await work();
      } finally {
        clearInterval(timer);
        await redis.watch(key);
        const mine = (await redis.get(key)) === token;
        await (mine ? redis.multi().del(key).exec() : redis.unwatch());
      }
    },
  };
}
