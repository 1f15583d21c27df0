import type { Redis } from "ioredis";

/** What a lock strategy is given, once for each worker. */
export interface LockContext {
  readonly redis: Redis;
  /** The lease that the experiment is timed for. */
  readonly leaseMs: number;
  /** A client for each independent master, `redis` first. Only that one by default. */
  readonly masters: readonly Redis[];
}

/**
 * The guarded code. A `fence` goes with its reads and writes to the store, which refuses them once
 * it has seen a higher one.
 */
export type Work<T> = (fence?: number) => Promise<T>;

export interface Lock {
  /** Waits for its turn, runs `work`, and settles as `work` did. */
  withLock<T>(name: string, work: Work<T>): Promise<T>;
  /** Runs before the first call. */
  start?(): Promise<void>;
}

/** What a lock strategy may export as `deployment`, to say how its Redis is run. */
export interface LockDeployment {
  /** Servers that know nothing of each other. */
  readonly masters?: number;
}
