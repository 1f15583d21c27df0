// A 3 s lease on a hash, taken in Lua and renewed by a loop. Callers in one process queue locally.
import { setTimeout as sleep } from "node:timers/promises";
import type { Lock, LockContext, Work } from "cachedrill";

const SCRIPT = `
  local mine = redis.call('hexists', KEYS[1], ARGV[2]) == 1
  if ARGV[1] == 'take' and redis.call('exists', KEYS[1]) == 0 then
    mine = redis.call('hset', KEYS[1], ARGV[2], 1)
  end
  if not mine then return 0 end
  if ARGV[1] == 'drop' then return redis.call('unlink', KEYS[1]) end
  return redis.call('expire', KEYS[1], 3)`;

export default async function create({ redis }: LockContext): Promise<Lock> {
  const sha = String(await redis.script("LOAD", SCRIPT));
  const queues = new Map<string, Promise<unknown>>();

  async function takeTurn<T>(name: string, work: Work<T>): Promise<T> {
    const owner = Math.random().toString(36);
    const ask = (verb: string): Promise<unknown> => redis.evalsha(sha, 1, name, verb, owner);
    for (let waitMs = 10; !(await ask("take")); waitMs = Math.min(2 * waitMs, 2000)) {
      await sleep(waitMs);
    }
    let working = true;
    void (async () => {
      do await sleep(1000);
      while (working && (await ask("keep")));
    })();
    return work().finally(() => {
      working = false;
      return ask("drop");
    });
  }

  return {
    withLock(name, work) {
      const turn = Promise.resolve(queues.get(name)).then(() => takeTurn(name, work));
      queues.set(name, Promise.allSettled([turn]));
      return turn;
    },
  };
}
