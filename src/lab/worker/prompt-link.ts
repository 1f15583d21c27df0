import type { Duplex } from "node:stream";
import type { Server } from "../../backends/backend.ts";
import { encode } from "../../backends/remote/login.ts";
import { UserError } from "../../text/message.ts";
import type { Reply } from "../protocol.ts";
import { isError } from "../replies.ts";
import { ReplyReader } from "./reply-reader.ts";

const SILENCE_MS = 3000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export type Words = readonly (string | Buffer)[];

/** One connection of the prompt's, for one command at a time. No counter or rule sees it. */
export class PromptLink {
  /** Takes the replies that no command is waiting for. */
  onMessage: ((message: Reply) => void) | undefined;
  readonly #socket: Duplex;
  readonly #closed = Promise.withResolvers<UserError>();
  #isOpen = true;
  #pending: PromiseWithResolvers<Reply> | undefined;
  #restartTimer: (() => void) | undefined;

  private constructor(socket: Duplex) {
    const reader = new ReplyReader();
    this.#socket = socket;
    socket.on("error", (error) => this.close(error)).on("close", () => this.close());
    socket.on("data", (chunk: Buffer) => {
      this.#restartTimer?.();
      try {
        for (const reply of reader.read(chunk)) this.#receive(reply);
      } catch (error) {
        this.close(error);
      }
    });
  }

  /** Resolves once each command of `setup` has succeeded. */
  static async open(server: Server, setup: readonly Words[]): Promise<PromptLink> {
    const link = new PromptLink(server.dial());
    // A socket to the user's server has its own time limit, and a better reason when it fails.
    await link.#expect(Infinity, (done) => link.#socket.once("connect", () => done(null)));
    for (const words of server.password ? [["AUTH", server.password], ...setup] : setup) {
      if (!isError(await link.call(words))) continue;
      link.close();
      throw new UserError("prompt.setupRefused", { name: String(words[0]).toUpperCase() });
    }
    return link;
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  /** Resolves with the reason, whoever closed it. */
  get closed(): Promise<UserError> {
    return this.#closed.promise;
  }

  /** `blocksMs` is how long the command may rightly stay silent. */
  call(words: Words, blocksMs = 0): Promise<Reply> {
    const request = encode(words.map((word) => Buffer.from(word).toString("latin1")));
    return this.#expect(blocksMs + SILENCE_MS, () =>
      this.#socket.write(Buffer.from(request, "latin1")),
    );
  }

  close(cause?: unknown): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    const reason = cause instanceof UserError ? cause : new UserError("prompt.disconnected");
    this.#closed.resolve(reason);
    this.#pending?.reject(reason);
    this.#socket.destroy();
  }

  async #expect(limitMs: number, start: (done: (reply: Reply) => void) => void): Promise<Reply> {
    if (!this.#isOpen) throw await this.closed;
    const pending = (this.#pending = Promise.withResolvers<Reply>());
    let timer: NodeJS.Timeout | undefined;
    this.#restartTimer = () => {
      clearTimeout(timer);
      if (limitMs > LONGEST_TIMER_MS) return;
      const seconds = SILENCE_MS / 1000;
      timer = setTimeout(() => this.close(new UserError("prompt.silent", { seconds })), limitMs);
    };
    this.#restartTimer();
    start((reply) => this.#receive(reply));
    try {
      return await pending.promise;
    } finally {
      clearTimeout(timer);
      this.#restartTimer = undefined;
    }
  }

  #receive(reply: Reply): void {
    const pending = this.#pending;
    this.#pending = undefined;
    if (pending) pending.resolve(reply);
    // A subscription's first message can share a chunk with the reply, which must be handled first.
    else setImmediate(() => this.onMessage?.(reply));
  }
}
