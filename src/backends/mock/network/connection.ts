import type { Instance } from "../instance.ts";
import { asReply } from "../protocol/errors.ts";
import { RequestParser } from "../protocol/parser.ts";
import { encodeReply } from "../protocol/reply.ts";
import { Session } from "../session.ts";
import type { Peer } from "./socket.ts";

/** The server's end of a connection: bytes in, commands run, bytes out. */
export class Connection implements Peer {
  readonly #parser = new RequestParser();
  readonly #session: Session;
  readonly #client: Peer;
  #open = true;

  constructor(instance: Instance, client: Peer) {
    this.#session = new Session(instance);
    this.#client = client;
    instance.connections.add(this);
  }

  receive(bytes: string): void {
    if (!this.#open) return;
    const session = this.#session;
    let output = "";
    this.#parser.feed(bytes);
    try {
      while (!session.quitting) {
        const request = this.#parser.next();
        if (!request) break;
        output += encodeReply(session.handle(request));
      }
    } catch (thrown) {
      output += encodeReply(asReply(thrown));
      session.quitting = true;
    }
    if (output !== "") this.#client.receive(output);
    if (session.quitting) this.hangUp();
  }

  hangUp(): void {
    if (!this.#open) return;
    this.#open = false;
    this.#session.unwatch();
    this.#session.instance.connections.delete(this);
    this.#client.hangUp();
  }
}
