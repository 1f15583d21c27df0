import { linkTo, reach, redirection } from "./locate.ts";
import { exchange } from "./login.ts";
import { type Done, Relay } from "./relay.ts";
import type { Address, Remote } from "./url.ts";

const MOST_HOPS = 5;
const LONGEST_REDIRECTION = 300;
const COMMAND_NAME = /^\*\d+\r\n\$\d+\r\n(\w+)\r\n/;

/** For one command at a time. In a cluster it follows the key from node to node, as redis-cli -c. */
export class PromptRelay extends Relay {
  readonly #remote: Remote;
  /** The command whose reply has not begun. */
  #request: Buffer | undefined;
  #hops = 0;
  #inMulti = false;
  #watching = false;

  constructor(remote: Remote) {
    super(reach(remote));
    this.#remote = remote;
  }

  override _write(request: Buffer, _encoding: string, done: Done): void {
    const name = COMMAND_NAME.exec(request.toString("latin1", 0, 40))?.[1]?.toLowerCase();
    if (name === "multi") this.#inMulti = true;
    if (name === "exec" || name === "discard") this.#inMulti = this.#watching = false;
    if (name === "unwatch") this.#watching = false;
    // A transaction belongs to its connection: on another node its commands would run at once.
    this.#request = this.#inMulti || this.#watching ? undefined : request;
    if (name === "watch") this.#watching = true;
    this.#hops = 0;
    this.link!.socket.write(request);
    done();
  }

  protected override receive(chunk: Buffer): void {
    const request = this.#request;
    const reply = request ? chunk.toString("latin1", 0, LONGEST_REDIRECTION) : "";
    const address = redirection(reply, this.link!.address);
    if (request && address && this.#hops++ < MOST_HOPS) {
      this.#resend(request, address, reply.startsWith("-ASK")).catch((error: Error) =>
        this.destroy(error),
      );
    } else {
      this.#request = undefined;
      this.push(chunk);
    }
  }

  async #resend(request: Buffer, address: Address, asking: boolean): Promise<void> {
    const link = await linkTo(this.#remote, address);
    if (asking) await exchange(link.socket, ["ASKING"]);
    this.use(link);
    link.socket.write(request);
  }
}
