import { type Command, type Refusals, resolveCommand } from "./commands/catalogue.ts";
import type { Args } from "./commands/handler.ts";
import type { Instance } from "./instance.ts";
import type { Write } from "./log/write-log.ts";
import { asReply, error } from "./protocol/errors.ts";
import type { Request } from "./protocol/parser.ts";
import { CommandError, type Reply, Status } from "./protocol/reply.ts";
import type { Database } from "./store/database.ts";
import type { Store } from "./store/store.ts";
import type { Watcher } from "./store/watchers.ts";

const QUEUED = new Status("QUEUED");
const NEVER_QUEUED = new Set(["multi", "exec", "discard", "watch", "quit"]);

const SCRIPT_REFUSALS: Refusals = {
  unknown: () => error("Unknown Redis command called from script"),
  wrongArity: () => error("Wrong number of args calling Redis command from script"),
};

/** One object serves for all: a full server refuses many writes, and an error is slow to make. */
const OUT_OF_MEMORY = new CommandError("OOM command not allowed when used memory > 'maxmemory'.");

interface Transaction {
  readonly queue: { command: Command; request: Request }[];
  /** A command was refused while queueing, so EXEC will run none. */
  aborted: boolean;
}

/** One client's state, and the path that each of its commands takes: resolve, admit, run, log. */
export class Session implements Watcher {
  readonly instance: Instance;
  readonly store: Store;
  db: Database;
  name: string | undefined;
  quitting = false;
  transaction: Transaction | undefined;
  watched: { db: Database; key: string }[] = [];
  watchedKeyChanged = false;
  #replayable: Request | undefined;
  /** Memory was full when the command began, and its script, if any, has yet to write. */
  #outOfMemory = false;

  constructor(instance: Instance) {
    this.instance = instance;
    this.store = instance.store;
    this.db = this.store.databases[0]!;
  }

  handle(request: Request): Reply {
    let command: Command;
    try {
      command = resolveCommand(request);
      // A replica leaves eviction to its primary.
      this.#outOfMemory = !this.instance.link && !this.store.eviction.makeRoom();
      if (this.#outOfMemory && this.#needsMemory(command)) {
        return this.#refuse(request, OUT_OF_MEMORY);
      }
      this.#admit(command);
    } catch (thrown) {
      return this.#refuse(request, asReply(thrown));
    }
    if (this.transaction && !NEVER_QUEUED.has(command.name)) {
      this.transaction.queue.push({ command, request });
      return QUEUED;
    }
    const reply = this.run(command, request);
    this.store.log.commit();
    return reply;
  }

  handleFromScript(request: Request): Reply {
    if (request.length === 0) {
      return error("Please specify at least one argument for this redis lib call");
    }
    try {
      const command = resolveCommand(request, SCRIPT_REFUSALS);
      if (command.flags.includes("noscript")) {
        throw error("This Redis command is not allowed from script");
      }
      this.#admit(command);
      if (this.#outOfMemory && command.grows) return OUT_OF_MEMORY;
      // A script that has written is never stopped halfway for want of memory.
      if (command.writes) this.#outOfMemory = false;
      return this.run(command, request);
    } catch (thrown) {
      return asReply(thrown);
    }
  }

  run(command: Command, request: Request): Reply {
    const { store } = this;
    const changesBefore = store.changes;
    this.#replayable = undefined;
    try {
      const args: Request = request.slice(command.nameLength);
      const reply = command.handler(this, args as Args);
      if (command.writes && store.changes !== changesBefore) {
        store.log.append(this.db.index, this.#replayable ?? request);
      }
      return reply;
    } catch (thrown) {
      return asReply(thrown);
    }
  }

  /** Logs this in place of the running command, whose effect depends on time or chance. */
  logAs(request: Request): void {
    this.#replayable = request;
  }

  apply({ db, request }: Write): void {
    this.db = this.store.databases[db]!;
    const reply = this.run(resolveCommand(request), request);
    if (reply instanceof CommandError)
      throw new Error(`Cannot replay ${request[0]}`, { cause: reply });
  }

  unwatch(): void {
    for (const { db, key } of this.watched) db.watchers.remove(key, this);
    this.watched = [];
    this.watchedKeyChanged = false;
  }

  endTransaction(): void {
    this.transaction = undefined;
    this.unwatch();
  }

  /** Queueing takes memory, whatever is queued. */
  #needsMemory({ name, grows }: Command): boolean {
    if (!this.transaction) return grows;
    if (name === "exec") return this.transaction.queue.some(({ command }) => command.grows);
    return name !== "discard" && name !== "quit";
  }

  /** Throws if the server's state forbids the command. */
  #admit(command: Command): void {
    if (command.writes && this.instance.link) {
      throw new CommandError("READONLY You can't write against a read only replica.");
    }
  }

  #refuse(request: Request, refusal: CommandError): CommandError {
    if (this.transaction) this.transaction.aborted = true;
    if (request[0]!.toLowerCase() !== "exec") return refusal;
    this.endTransaction();
    const reason = refusal.message.replace(/^ERR /, "");
    return new CommandError(`EXECABORT Transaction discarded because of: ${reason}`);
  }
}
