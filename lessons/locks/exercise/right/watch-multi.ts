// No Lua: WATCH makes the comparison safe, on a connection that no other call shares.
import { randomBytes } from "node:crypto";
import type { Lock, LockContext } from "cachedrill";

export default function create({ redis }: LockContext): Lock {
  return {
    async withLock(name, work) {
      const token = randomBytes(16).toString("hex");
      while ((await redis.call("set", name, token, "nx", "ex", 20)) !== "OK") {
        await new Promise((resolve) => setTimeout(resolve, 1000));
      }
      const own = redis.duplicate();
      let last: Promise<unknown> = Promise.resolve();
      const ifMine = (...command: string[]): Promise<unknown> =>
        (last = last.then(async () => {
          await own.watch(name);
          return (await own.get(name)) === token ? own.multi([command]).exec() : own.unwatch();
        }));

      const timer = setInterval(() => void ifMine("expire", name, "20"), 5000);
      try {
        return await work();
      } finally {
        clearInterval(timer);
        await ifMine("del", name);
        own.disconnect();
      }
    },
  };
}
