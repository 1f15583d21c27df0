// One timer renews every lock of the process, through commands defined on the client.
import type { Lock, LockContext } from "cachedrill";

type Scripted = Record<"renew" | "release", (key: string, token: string) => Promise<number>>;

const ifMine = (call: string): { numberOfKeys: number; lua: string } => ({
  numberOfKeys: 1,
  lua: `return redis.call("GET", KEYS[1]) == ARGV[1] and redis.call(${call})`,
});
const held = new Map<string, string>();

export default function create({ redis }: LockContext): Lock {
  redis.defineCommand("renew", ifMine(`"EXPIRE", KEYS[1], 10`));
  redis.defineCommand("release", ifMine(`"DEL", KEYS[1]`));
  const scripts = redis as unknown as Scripted;
  setInterval(() => held.forEach((key, token) => void scripts.renew(key, token)), 2500);

  return {
    async withLock(name, work) {
      const [key, token] = [`{${name}}.mutex`, crypto.randomUUID()];
      while ((await redis.set(key, token, "EX", 10, "NX")) === null) {
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
      held.set(token, key);
      return work().finally(() => {
        held.delete(token);
        void scripts.release(key, token);
      });
    },
  };
}
