import type { Command, Redis } from "ioredis";
import type { AppClient } from "../lab.ts";
import type { Worker } from "./worker.ts";

/** A key's PTTL just before a command and just after it. */
export interface KeyChange {
  readonly key: string;
  readonly beforeMs: number;
  readonly afterMs: number;
  /** When the command left, by `performance.now`. */
  readonly sentMs: number;
}

type Stream = Parameters<Redis["sendCommand"]>[1];

/** One command, or those of one pipeline. */
interface Batch {
  readonly commands: Command[];
  readonly stream: Stream;
}

/**
 * Stands between a worker and one server. Commands and replies pass only while the worker runs, so
 * a pause holds back what its timers send too. `onAnswer` hears what each command did to its keys
 * before the worker hears the reply, whatever the command, script or key name.
 */
export function tapWire(
  client: AppClient,
  worker: Worker,
  onAnswer: (changes: KeyChange[]) => void,
): void {
  const { redis } = client;
  const send = redis.sendCommand.bind(redis);
  let latest: Batch | undefined;
  let inTransaction = false;

  // A question asked inside an open MULTI would become part of it.
  function keysToWatch(commands: readonly Command[]): (string | Buffer)[] {
    const wasInTransaction = inTransaction;
    for (const { name } of commands) {
      if (/^(?:multi|exec|discard)$/i.test(name)) inTransaction = /multi/i.test(name);
    }
    if (wasInTransaction || inTransaction) return [];
    return [...new Set(commands.flatMap((command) => command.getKeys()))];
  }

  function holdReply(command: Command, reported: Promise<void>): void {
    const { resolve, reject } = command;
    const later = (settle: () => void): void =>
      void reported.then(() => worker.whenRunning(settle));
    command.resolve = (reply: unknown) => later(() => resolve(reply));
    command.reject = (error: Error) => later(() => reject(error));
  }

  function transmit({ commands, stream }: Batch): void {
    const keys = keysToWatch(commands);
    const peek = (): Promise<number[] | undefined> =>
      Promise.all(keys.map((key) => client.peekTtl(key))).catch(() => undefined);
    const sentMs = performance.now();
    const reported = Promise.withResolvers<void>();

    // In one write, so that Redis serves nobody else in between.
    const socket = redis.stream;
    socket.cork();
    const before = peek();
    for (const command of commands) {
      holdReply(command, reported.promise);
      send(command, stream);
    }
    const after = peek();
    socket.uncork();

    void Promise.all([before, after]).then(([was, is]) => {
      if (was && is && keys.length > 0) {
        onAnswer(
          keys.map((key, n) => ({ key: String(key), beforeMs: was[n]!, afterMs: is[n]!, sentMs })),
        );
      }
      reported.resolve();
    });
  }

  redis.sendCommand = (command, stream) => {
    // The handshake of a reconnect, or a command that is about to be refused or queued.
    if (redis.status !== "ready" && worker.state !== "dead") return send(command, stream);
    if (stream && latest?.stream === stream) {
      latest.commands.push(command);
    } else {
      const batch = (latest = { commands: [command], stream });
      // By then the rest of a pipeline has joined it.
      queueMicrotask(() => worker.whenRunning(() => transmit(batch)));
    }
    return command.promise;
  };
}
