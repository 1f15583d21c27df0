import { compileGlob } from "../protocol/glob.ts";
import type { Session } from "../session.ts";

export const TOPIC_KINDS = ["channel", "pattern", "shard"] as const;
export type TopicKind = (typeof TOPIC_KINDS)[number];

export const byTopicKind = <Value>(make: () => Value): Record<TopicKind, Value> => ({
  channel: make(),
  pattern: make(),
  shard: make(),
});

/** Who listens to what on one server. A message that nobody hears is gone. */
export class PubSub {
  readonly topics = byTopicKind(() => new Map<string, Set<Session>>());

  subscribe(session: Session, kind: TopicKind, topic: string): void {
    session.subscriptions[kind].add(topic);
    this.topics[kind].getOrInsertComputed(topic, () => new Set()).add(session);
  }

  unsubscribe(session: Session, kind: TopicKind, topic: string): void {
    session.subscriptions[kind].delete(topic);
    const listeners = this.topics[kind].get(topic);
    listeners?.delete(session);
    if (listeners?.size === 0) this.topics[kind].delete(topic);
  }

  forget(session: Session): void {
    for (const kind of TOPIC_KINDS) {
      for (const topic of session.subscriptions[kind]) this.unsubscribe(session, kind, topic);
    }
  }

  /** Returns how many copies were sent. */
  publish(kind: "channel" | "shard", channel: string, message: string): number {
    if (kind === "shard") return this.#send(kind, channel, ["smessage", channel, message]);
    let copies = this.#send(kind, channel, ["message", channel, message]);
    for (const pattern of this.topics.pattern.keys()) {
      if (!matchesChannel(pattern, channel)) continue;
      copies += this.#send("pattern", pattern, ["pmessage", pattern, channel, message]);
    }
    return copies;
  }

  #send(kind: TopicKind, topic: string, words: string[]): number {
    const listeners = this.topics[kind].get(topic);
    for (const { client } of listeners ?? []) client.send(words);
    return listeners?.size ?? 0;
  }
}

/** Unlike KEYS, pub/sub does not let a lone star match the empty name. */
export function matchesChannel(pattern: string, channel: string): boolean {
  return channel === "" ? pattern === "" : compileGlob(pattern)(channel);
}
