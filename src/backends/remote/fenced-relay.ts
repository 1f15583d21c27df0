import { RequestParser } from "../mock/protocol/parser.ts";
import type { Fence } from "./fence.ts";
import type { Link } from "./locate.ts";
import { encode } from "./login.ts";
import { type Done, Relay } from "./relay.ts";

// A strategy may swallow these, and the run would then blame it for the server's refusal.
const OBSTACLE =
  /(?:^|\r\n)-((?:NOPERM|READONLY|OOM|MOVED|ASK|CLUSTERDOWN|MISCONF|NOREPLICAS|ERR (?:ACL|The user executing|unknown command)) [^\r]{0,120})/;

/** An experiment's only way to the user's server. Every byte written to it passes the fence. */
export class FencedRelay extends Relay {
  readonly #parser = new RequestParser();
  readonly #fence: Fence;
  readonly #onObstacle: (error: Error) => void;
  #obstructed = false;

  constructor(opening: Promise<Link>, fence: Fence, onObstacle: (error: Error) => void) {
    super(opening);
    this.#fence = fence;
    this.#onObstacle = onObstacle;
  }

  /** Resolves once the server has run all that was sent, so that no write can follow a clean-up. */
  async drain(): Promise<void> {
    const socket = this.link?.socket;
    if (socket && !socket.destroyed) {
      await new Promise((resolve) => socket.end().once("close", resolve));
    }
    this.destroy();
  }

  override _writev(chunks: { chunk: Buffer }[], done: Done): void {
    const socket = this.link?.socket;
    if (!socket?.writable) return done();
    let bytes = "";
    try {
      for (const { chunk } of chunks) this.#parser.feed(chunk.toString("latin1"));
      for (let request; (request = this.#parser.next());) {
        bytes += encode(this.#fence.rewrite(request));
      }
    } catch (cause) {
      return done(new Error("Not a Redis command", { cause }));
    }
    socket.write(bytes, "latin1");
    done();
  }

  protected override receive(chunk: Buffer): void {
    const obstacle = OBSTACLE.exec(chunk.toString("latin1"))?.[1];
    if (obstacle) this.#onObstacle(new Error(obstacle));
    // The run ends here. Passed on, the reply could fail the strategy first, and get it the blame.
    this.#obstructed ||= obstacle !== undefined;
    if (!this.#obstructed) this.push(chunk);
  }
}
