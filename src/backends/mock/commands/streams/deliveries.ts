import { assignment, position } from "../../log/stream-writes.ts";
import type { Request } from "../../protocol/parser.ts";
import { formatId, type StreamId } from "../../protocol/stream-id.ts";
import type { Session } from "../../session.ts";
import type { ConsumerGroup } from "../../store/consumer-group.ts";
import type { Stream } from "../../store/stream.ts";
import { requireGroup } from "./shared.ts";

/** Changes a group for one consumer. What happens depends on time, so each step logs its result. */
export class Deliveries {
  readonly stream: Stream;
  readonly group: ConsumerGroup;
  readonly consumer: string;
  readonly #session: Session;
  readonly #key: string;
  readonly #name: string;

  constructor(
    session: Session,
    stream: Stream | undefined,
    [key, name, consumer]: readonly [string, string, string, ...string[]],
    context?: string,
  ) {
    ({ stream: this.stream, group: this.group } = requireGroup(stream, key, name, context));
    this.consumer = consumer;
    this.#session = session;
    this.#key = key;
    this.#name = name;
  }

  /** Notes that the consumer is alive, creating it if need be. */
  attend(): void {
    const isNew = !this.group.consumers.has(this.consumer);
    this.group.consumers.set(this.consumer, this.#session.store.nowMs);
    if (isNew) this.#log(["xgroup", "createconsumer", this.#key, this.#name, this.consumer]);
  }

  assign(id: StreamId, deliveries: bigint, deliveredMs = this.#session.store.nowMs): void {
    const pending = { id, consumer: this.consumer, deliveredMs, deliveries };
    this.attend();
    this.group.assign(pending);
    this.#log(assignment(this.#key, this.#name, pending));
  }

  forget(id: StreamId): void {
    if (this.group.acknowledge(id)) this.#log(["xack", this.#key, this.#name, formatId(id)]);
  }

  advance(lastId: StreamId): void {
    this.group.lastId = lastId;
    this.#log(position("setid", this.#key, this.#name, this.group));
  }

  #log(request: Request): void {
    const { db, store } = this.#session;
    db.recount(this.#key);
    store.log.append(db.index, request);
  }
}
