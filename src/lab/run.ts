import { addAbortListener } from "node:events";
import type { Message } from "../text/message.ts";
import { Child } from "./child.ts";
import type { News, Order, Reply, RunSpec, SandboxSpec, Snapshot } from "./protocol.ts";

export interface RunOptions {
  /** Simulated seconds for each real one. Without it the run is headless and as fast as can be. */
  readonly speed?: number;
  readonly onProgress?: (fraction: number) => void;
  readonly onSnapshot?: (snapshot: Snapshot) => void;
  /** Also called when a live run fails after its result. */
  readonly onFailure?: (reason: Message) => void;
}

/** An experiment or a sandbox, in a child process. */
export class Run extends Child<Order, News> {
  readonly result: Promise<Snapshot>;

  constructor(spec: RunSpec | SandboxSpec, options: RunOptions = {}) {
    const { speed, onProgress, onSnapshot, onFailure } = options;
    super("worker.js", {
      onFailure,
      onNews: (news) =>
        "snapshot" in news ? onSnapshot?.(news.snapshot) : onProgress?.(news.progress),
    });
    this.result = this.ask({ type: "start", spec, speed });
  }

  /** 0 pauses and Infinity skips to the end. Real servers ignore it. */
  pace(speed: number): void {
    void this.ask({ type: "pace", speed });
  }

  fault(name: string): void {
    void this.ask({ type: "fault", name });
  }

  /** Sends a command to the Redis that the experiment is using. */
  command(args: readonly Uint8Array[]): Promise<Reply> {
    return this.ask({ type: "command", args });
  }
}

/** Rejects with the signal's reason if it is aborted. */
export async function runHeadless(
  spec: RunSpec,
  onProgress?: RunOptions["onProgress"],
  signal = new AbortController().signal,
): Promise<Snapshot> {
  signal.throwIfAborted();
  await using run = new Run(spec, { onProgress });
  const aborted = Promise.withResolvers<never>();
  using _listener = addAbortListener(signal, () => aborted.reject(signal.reason));
  return await Promise.race([run.result, aborted.promise]);
}
