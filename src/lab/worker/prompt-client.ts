import type { Redis } from "ioredis";
import type { Server } from "../../backends/backend.ts";
import { connect } from "../../backends/client.ts";
import type { Reply } from "../protocol.ts";
import type { CommandTap } from "./command-tap.ts";

const TIMEOUT_MS = 3000;
const STATUS_MARK = "+".charCodeAt(0);

function toReply(value: unknown): Reply {
  if (value instanceof Error) return { error: value.message };
  return Array.isArray(value) ? value.map(toReply) : (value as Reply);
}

/** The learner's own connection. It opens on first use, so an untouched run is undisturbed. */
export class PromptClient {
  readonly #locate: () => Server;
  readonly #tap: CommandTap;
  #redis: Redis | undefined;

  constructor(locate: () => Server, tap: CommandTap) {
    this.#locate = locate;
    this.#tap = tap;
  }

  async send([name, ...args]: readonly Buffer[]): Promise<Reply> {
    try {
      const redis = await this.#ready();
      // ioredis hides whether a reply was a status such as OK or a value.
      let isStatus = false;
      redis.stream.prependOnceListener("data", (bytes: Buffer) => {
        isStatus = bytes[0] === STATUS_MARK;
      });
      // In upper case, ioredis does not reshape the arguments or the reply.
      const value = await redis.callBuffer(String(name).toUpperCase(), args);
      return isStatus ? { status: String(value) } : toReply(value);
    } catch (error) {
      // After a timeout the connection is still waiting for that reply.
      if ((error as Error).name !== "ReplyError") this.#close();
      return toReply(error);
    }
  }

  async #ready(): Promise<Redis> {
    if (this.#redis?.status === "ready") return this.#redis;
    const redis = (this.#redis = connect(this.#locate, {
      lazyConnect: true,
      retryStrategy: null,
      commandTimeout: TIMEOUT_MS,
    }));
    this.#tap.attach(redis);
    await redis.connect();
    return redis;
  }

  #close(): void {
    this.#redis?.disconnect();
    this.#redis = undefined;
  }
}
