import type { Lab } from "../lab.ts";
import type { Feed } from "./contract.ts";
import type { StartingApp } from "./system.ts";

const REDELIVER_MS = 100;
const ACKNOWLEDGE_WITHIN_MS = 1000;

export interface Delivery<Message> {
  delayMs(): number;
  /** Messages of one partition are handled one at a time, in order. Without it, in any order. */
  partitionOf?: (message: Message) => number;
}

interface Consumer<Message> {
  readonly app: StartingApp;
  readonly handler: (message: Message) => Promise<unknown>;
}

/** A model of a durable message broker, which delivers each message at least once. */
export class Broker<Message> {
  readonly #lab: Lab;
  readonly #delivery: Delivery<Message>;
  readonly #consumers = new Map<number, Consumer<Message>>();
  readonly #tails = new Map<number, Promise<void>>();
  #turn = 0;

  constructor(lab: Lab, delivery: Delivery<Message>) {
    this.#lab = lab;
    this.#delivery = delivery;
  }

  feedFor(app: StartingApp): Feed<Message> {
    return { consume: (handler) => void this.#consumers.set(app.number, { app, handler }) };
  }

  /** A message is kept only if someone has subscribed. */
  publish(message: Message): void {
    if (this.#consumers.size === 0) return;
    const arrival = this.#lab.sleep(this.#delivery.delayMs());
    const partition = this.#delivery.partitionOf?.(message);
    const earlier = partition === undefined ? undefined : this.#tails.get(partition);
    const handled = Promise.all([arrival, earlier]).then(() => this.#deliver(message));
    if (partition !== undefined) this.#tails.set(partition, handled);
  }

  async #deliver(message: Message): Promise<void> {
    while (!(await this.#offer(message))) await this.#lab.sleep(REDELIVER_MS);
  }

  async #offer(message: Message): Promise<boolean> {
    const connected = [...this.#consumers.values()].filter(({ app }) =>
      app.system.apps.running.some(({ number }) => number === app.number),
    );
    const consumer = connected[this.#turn++ % connected.length];
    if (!consumer) return false;
    return Promise.race([
      Promise.try(consumer.handler, structuredClone(message)).then(
        () => true,
        () => false,
      ),
      this.#lab.sleep(ACKNOWLEDGE_WITHIN_MS).then(() => false),
    ]);
  }
}
