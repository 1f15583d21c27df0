import { Duplex } from "node:stream";
import type { Link } from "./locate.ts";

export type Done = (error?: Error | null) => void;

/** What a client takes for its socket. It stands before a link that may take a while to open. */
export abstract class Relay extends Duplex {
  /** ioredis waits for "connect" while this is true. */
  connecting = true;
  protected link: Link | undefined;

  constructor(opening: Promise<Link>) {
    super();
    opening.then(
      (link) => {
        this.use(link);
        this.connecting = false;
        if (!this.destroyed) this.emit("connect");
      },
      (error: Error) => this.destroy(error),
    );
  }

  /** Takes the place of any earlier link. */
  protected use(link: Link): void {
    const earlier = this.link;
    this.link = link;
    earlier?.socket.destroy();
    if (this.destroyed) link.socket.destroy();
    link.socket.on("data", (chunk: Buffer) => this.receive(chunk));
    link.socket.on("close", () => this.link === link && this.destroy());
  }

  protected abstract receive(chunk: Buffer): void;

  override _read(): void {}

  override _final(done: Done): void {
    this.link?.socket.end();
    done();
  }

  override _destroy(error: Error | null, done: Done): void {
    this.link?.socket.destroy();
    done(error);
  }

  // ioredis tunes its socket. The link has its own settings.
  setNoDelay(): void {}
  setKeepAlive(): void {}
  setTimeout(): void {}
}
