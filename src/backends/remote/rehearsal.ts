import type { Duplex } from "node:stream";
import type { Backend, Clock, Server, ServerOptions } from "../backend.ts";
import { connect } from "../client.ts";
import { RequestParser } from "../mock/protocol/parser.ts";
import { infoField } from "./room.ts";
import { borrowedServer, requirePlainStart } from "./server.ts";

const POLL_MS = 250;
/** What the prefix adds to each key, rounded up as an allocator would. */
const PREFIX_BYTES = 32;

/** The mock, standing in for the user's server: it gives no control, and measures what is asked. */
export class Rehearsal implements Backend {
  readonly kind = "mock";
  /** The most so far, warm-up included. */
  readonly peaks = { rehearsedBytes: 0, rehearsedCommandsPerSecond: 0 };
  readonly #mock: Backend;
  readonly #clock: Clock;
  readonly #commandsBySecond: number[] = [];
  #started = false;

  constructor(mock: Backend, clock: Clock) {
    this.#mock = mock;
    this.#clock = clock;
  }

  async start(options?: ServerOptions): Promise<Server> {
    requirePlainStart(options, this.#started);
    this.#started = true;
    const server = await this.#mock.start();
    await this.#watchMemory(server);
    return borrowedServer(() => this.#counted(server.dial()));
  }

  close(): Promise<void> {
    return this.#mock.close();
  }

  async #watchMemory(server: Server): Promise<void> {
    const redis = connect(() => server);
    const measure = async (): Promise<number> => {
      const [keys, info] = await Promise.all([redis.dbsize(), redis.info("memory")]);
      return infoField(info, "used_memory")! + keys * PREFIX_BYTES;
    };
    const emptyBytes = await measure();
    const poll = async (): Promise<void> => {
      const bytes = (await measure()) - emptyBytes;
      this.peaks.rehearsedBytes = Math.max(this.peaks.rehearsedBytes, bytes);
      this.#clock.at(this.#clock.now() + POLL_MS, () => void poll());
    };
    void poll();
  }

  #counted(socket: Duplex): Duplex {
    const { peaks } = this;
    const parser = new RequestParser();
    const write = socket.write.bind(socket);
    socket.write = (data: string | Buffer) => {
      const second = Math.floor(this.#clock.now() / 1000);
      let count = this.#commandsBySecond[second] ?? 0;
      parser.feed(Buffer.from(data).toString("latin1"));
      while (parser.next()) count++;
      this.#commandsBySecond[second] = count;
      peaks.rehearsedCommandsPerSecond = Math.max(peaks.rehearsedCommandsPerSecond, count);
      return write(data);
    };
    return socket;
  }
}
