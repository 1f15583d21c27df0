import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { pipeline, Transform } from "node:stream";
import { LOOPBACK } from "./address.ts";

/** A loopback port that leads to a server, over a network that can start losing its answers. */
export class LossyProxy {
  readonly #listener = createServer({ noDelay: true }, (client) => this.#relay(client));
  readonly #targetPort: number;
  #isDropping = false;

  private constructor(targetPort: number) {
    this.#targetPort = targetPort;
  }

  static async open(targetPort: number): Promise<LossyProxy> {
    const proxy = new LossyProxy(targetPort);
    await once(proxy.#listener.listen(0, LOOPBACK).unref(), "listening");
    return proxy;
  }

  get port(): number {
    return (this.#listener.address() as AddressInfo).port;
  }

  /** Discards whatever the target sends from now on. Connections stay open, so nobody is told. */
  drop(): void {
    this.#isDropping = true;
  }

  /** Takes no more connections. Each open one ends when either of its ends does. */
  close(): void {
    this.#listener.close();
  }

  #relay(client: Socket): void {
    const target = connect({ host: LOOPBACK, port: this.#targetPort, noDelay: true });
    const network = new Transform({
      transform: (chunk, _encoding, pass) => pass(null, this.#isDropping ? undefined : chunk),
    });
    // A killed server is no error here: the other end sees its connection close.
    pipeline(client, target, network, client, () => client.destroy());
  }
}
