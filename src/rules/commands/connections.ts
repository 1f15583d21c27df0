import { LRUCache } from "lru-cache";
import type { SeenCommand } from "./command.ts";

export interface Connection {
  readonly firstMs: number;
  commands: number;
  /** Between MULTI and EXEC. */
  inTransaction: boolean;
  /** It was still in use a while after its first command. */
  lasted: boolean;
  /** Keys that it wrote with no TTL and then promptly gave one. */
  promptTtls: number;
  /** The run of like commands on ascending keys that it is in. */
  readonly walk: {
    name: string;
    key: string;
    timeMs: number;
    length: number;
    waits: number;
    answered: number;
  };
}

/** The recently active connections. Checkers keep their per-connection state on these. */
export class Connections {
  readonly #byClient = new LRUCache<number | string, Connection>({ max: 10_000 });

  of({ client, timeMs }: SeenCommand): Connection {
    // `peek` skips the reordering. A busy connection that ages out merely starts afresh.
    let connection = this.#byClient.peek(client);
    if (!connection) {
      connection = {
        firstMs: timeMs,
        commands: 0,
        inTransaction: false,
        lasted: false,
        promptTtls: 0,
        walk: { name: "", key: "", timeMs, length: 0, waits: 0, answered: 0 },
      };
      this.#byClient.set(client, connection);
    }
    connection.commands++;
    return connection;
  }
}
