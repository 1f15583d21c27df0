// No polling: a waiter sleeps until a release is published, or until the holder's lease would end.
import { EventEmitter, once } from "node:events";
import type { Lock, LockContext } from "cachedrill";
import { ifMine } from "../parts.ts";

export default async function create({ redis }: LockContext): Promise<Lock> {
  const releases = new EventEmitter().setMaxListeners(0);
  const subscriber = redis.duplicate();
  subscriber.on("message", (_channel, key: string) => releases.emit(key));
  await subscriber.subscribe("released");

  return {
    async withLock(name, work) {
      const claim = { redis, key: `held:${name}`, token: crypto.randomUUID() };
      while (!(await redis.set(claim.key, claim.token, "EX", 15, "NX"))) {
        const signal = AbortSignal.timeout(Math.max(0, await redis.pttl(claim.key)) + 1);
        await once(releases, claim.key, { signal }).catch(() => {});
      }
      const renewals = setInterval(() => void ifMine(claim, "EXPIRE", 15), 5000);
      return work().finally(async () => {
        clearInterval(renewals);
        if (await ifMine(claim, "DEL")) await redis.publish("released", claim.key);
      });
    },
  };
}
