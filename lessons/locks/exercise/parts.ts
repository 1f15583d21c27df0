// A right lock in parts. Each wrong answer replaces one, and so shows only its mistake.
import { setTimeout as sleep } from "node:timers/promises";
import type { Lock, LockContext, Work } from "cachedrill";

export const LEASE_MS = 30_000;

export interface Claim {
  readonly redis: LockContext["redis"];
  readonly key: string;
  readonly token: string;
}

export interface Parts {
  key(name: string): string;
  token(): string;
  /** Truthy if the lock was taken. */
  take(claim: Claim): Promise<unknown>;
  wait(attempt: () => Promise<unknown>): Promise<void>;
  renew(claim: Claim): Promise<unknown>;
  /** Returns what stops the renewals. */
  watch(renew: () => void): () => void;
  release(claim: Claim): Promise<unknown>;
  guard<T>(work: Work<T>, cleanUp: () => Promise<unknown>): Promise<T>;
}

/** Runs a command on the key, in a script that first compares the token. */
export function ifMine(
  { redis, key, token }: Claim,
  ...command: (string | number)[]
): Promise<unknown> {
  const script = `return redis.call("GET", KEYS[1]) == ARGV[1]
    and redis.call(ARGV[2], KEYS[1], unpack(ARGV, 3))`;
  return redis.eval(script, 1, key, token, ...command);
}

const RIGHT: Parts = {
  key: (name) => `lock:${name}`,
  token: () => crypto.randomUUID(),
  take: ({ redis, key, token }) => redis.set(key, token, "PX", LEASE_MS, "NX"),
  async wait(attempt) {
    while (!(await attempt())) await sleep(250);
  },
  renew: (claim) => ifMine(claim, "PEXPIRE", LEASE_MS),
  watch(renew) {
    const timer = setInterval(renew, LEASE_MS / 3);
    return () => clearInterval(timer);
  },
  release: (claim) => ifMine(claim, "DEL"),
  guard: (work, cleanUp) => work().finally(cleanUp),
};

export function lockWith(mistake: Partial<Parts>): (context: LockContext) => Lock {
  const parts = { ...RIGHT, ...mistake };
  return ({ redis }) => ({
    async withLock(name, work) {
      const claim = { redis, key: parts.key(name), token: parts.token() };
      await parts.wait(() => parts.take(claim));
      const stop = parts.watch(() => void parts.renew(claim));
      return parts.guard(work, () => {
        stop();
        return parts.release(claim);
      });
    },
  });
}
