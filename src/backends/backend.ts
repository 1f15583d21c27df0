import type { Duplex } from "node:stream";

export const BACKEND_KINDS = ["mock", "local"] as const;
export type BackendKind = (typeof BACKEND_KINDS)[number];

/** The time a back end lives in: virtual for the mock, the wall's for real servers. */
export interface Clock {
  /** Fractional milliseconds since the clock began. Unix time is `epochMs + now()`. */
  now(): number;
  readonly epochMs: number;
  /** Actions due at the same time run in the order they were scheduled. */
  at(timeMs: number, action: () => void): void;
}

export interface ServerOptions {
  /** redis.conf settings by name. With none given, a server keeps nothing on disk. */
  readonly config?: Readonly<Record<string, string>>;
  /** Promote the replica later with `REPLICAOF NO ONE`. */
  readonly replicaOf?: Server;
}

/** One Redis process, with an address and a disk that outlive it. */
export interface Server {
  readonly password?: string;
  /** Opens a socket, which fails as a refused connection does while the server is down. */
  dial(): Duplex;
  /** As kill -9: connections drop, and only what reached the disk remains. */
  kill(): Promise<void>;
  /** Starts a killed server again, and resolves once it has loaded its data. */
  restart(): Promise<void>;
  /** For a replica: from now on, whatever its primary sends it is silently lost. */
  dropReplication(): void;
}

export interface Backend {
  readonly kind: BackendKind;
  /** Resolves once the server answers and, for a replica, follows its primary. */
  start(options?: ServerOptions): Promise<Server>;
  /** Stops every server and removes its files. */
  close(): Promise<void>;
}
