import { EventEmitter } from "node:events";
import type { Clock } from "../../backend.ts";
import { afterLatency } from "./latency.ts";

/** One end of a connection, as the other end sees it. Bytes are latin1 strings. */
export interface Peer {
  receive(bytes: string): void;
  hangUp(): void;
}

/** Takes a new connection, or refuses it by returning nothing. */
export type Accept = (client: Peer) => Peer | undefined;

/** The part of `net.Socket` that ioredis uses. A real stream would cost more than the command. */
export class MockSocket extends EventEmitter {
  connecting = true;
  writable = true;
  destroyed = false;
  readonly #clock: Clock;
  #server: Peer | undefined;

  constructor(clock: Clock, accept: Accept) {
    super();
    this.#clock = clock;
    afterLatency(clock, () => {
      this.#server = accept({
        receive: (bytes) => afterLatency(clock, () => this.#deliver(bytes)),
        hangUp: () => afterLatency(clock, () => this.destroy()),
      });
      afterLatency(clock, () => this.#finishConnecting());
    });
  }

  write(data: string | Buffer): boolean {
    if (!this.writable) return false;
    const bytes = toLatin1(data);
    afterLatency(this.#clock, () => this.#server?.receive(bytes));
    return true;
  }

  /** Replies to what was already sent still arrive, and then the server hangs up too. */
  end(): this {
    if (!this.writable) return this;
    this.writable = false;
    afterLatency(this.#clock, () => this.#server?.hangUp());
    return this;
  }

  destroy(error?: Error): this {
    if (this.destroyed) return this;
    this.end();
    this.destroyed = true;
    this.connecting = false;
    process.nextTick(() => {
      if (error) this.emit("error", error);
      this.emit("close", error !== undefined);
    });
    return this;
  }

  // ioredis tunes its sockets. This one always flows, never batches, and never hangs connecting.
  readonly resume = (): this => this;
  readonly setNoDelay = this.resume;
  readonly setKeepAlive = this.resume;
  readonly setTimeout = this.resume;
  readonly cork = this.resume;
  readonly uncork = this.resume;

  #finishConnecting(): void {
    if (this.destroyed) return;
    if (!this.#server) {
      const refusal = new Error("connect ECONNREFUSED");
      this.destroy(Object.assign(refusal, { code: "ECONNREFUSED", syscall: "connect" }));
      return;
    }
    this.connecting = false;
    this.emit("connect");
  }

  #deliver(bytes: string): void {
    if (!this.destroyed) this.emit("data", Buffer.from(bytes, "latin1"));
  }
}

function toLatin1(data: string | Buffer): string {
  if (typeof data !== "string") return data.toString("latin1");
  const isAscii = Buffer.byteLength(data) === data.length;
  return isAscii ? data : Buffer.from(data).toString("latin1");
}
