import { type ChildProcess, fork } from "node:child_process";
import { addAbortListener } from "node:events";
import { packagePath } from "../text/package-path.ts";
import { type Message, UserError } from "../text/message.ts";
import type { Order, Reply, Report, RunSpec, SandboxSpec, Snapshot } from "./protocol.ts";

const HEAP_MB = 1024;
const SILENT_SECONDS = 10;
const STOP_GRACE_MS = 2000;

export interface RunOptions {
  /** Simulated seconds for each real one. Without it the run is headless and as fast as can be. */
  readonly speed?: number;
  readonly onProgress?: (fraction: number) => void;
  readonly onSnapshot?: (snapshot: Snapshot) => void;
  /** Also called when a live run fails after its result. */
  readonly onFailure?: (reason: Message) => void;
}

const active = new Set<Run>();

/** Resolves when no child, server or temp folder of this process is left. */
export async function stopAllRuns(): Promise<void> {
  await Promise.all([...active].map((run) => run.stop()));
}

/** A run in a child process, where a hang or runaway memory cannot take the app with it. */
export class Run {
  readonly #child: ChildProcess;
  readonly #options: RunOptions;
  readonly #result = Promise.withResolvers<Snapshot>();
  readonly #exited = Promise.withResolvers<void>();
  readonly #awaitingReply: PromiseWithResolvers<Reply>[] = [];
  #silentSeconds = 0;
  #outOfMemory = false;
  #stopping = false;

  constructor(spec: RunSpec | SandboxSpec, options: RunOptions = {}) {
    this.#options = options;
    this.#result.promise.catch(() => {});
    this.#child = fork(packagePath("dist/worker.js"), {
      execArgv: [`--max-old-space-size=${HEAP_MB}`, "--no-warnings"],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "pipe", "ipc"],
      // Ctrl-C reaches the app alone, which then stops its runs in order.
      detached: true,
    });
    active.add(this);

    // Counted in ticks, not elapsed time, so that a suspended laptop is not taken for a hang.
    const watchdog = setInterval(() => {
      if (++this.#silentSeconds <= SILENT_SECONDS) return;
      this.#fail({ id: "errors.runHung", values: { seconds: SILENT_SECONDS } });
      this.#child.kill("SIGKILL");
    }, 1000);

    this.#child.stderr!.on("data", (chunk: Buffer) => {
      this.#outOfMemory ||= chunk.includes("heap out of memory");
    });
    this.#child.on("message", (report: Report) => this.#receive(report));
    this.#child.on("exit", (code, signal) => {
      clearInterval(watchdog);
      this.#fail(
        this.#outOfMemory
          ? { id: "errors.runOutOfMemory", values: { megabytes: HEAP_MB } }
          : { id: "errors.runExited", values: { status: String(signal ?? code) } },
      );
      active.delete(this);
      this.#exited.resolve();
    });
    this.#send({ type: "start", spec, speed: options.speed });
  }

  /** Never settles for a run that was stopped. */
  get result(): Promise<Snapshot> {
    return this.#result.promise;
  }

  /** 0 pauses and Infinity skips to the end. Real servers ignore it. */
  pace(speed: number): void {
    this.#send({ type: "pace", speed });
  }

  fault(name: string): void {
    this.#send({ type: "fault", name });
  }

  /** Sends a command to the Redis that the experiment is using. */
  command(args: readonly Uint8Array[]): Promise<Reply> {
    this.#send({ type: "command", args });
    const reply = Promise.withResolvers<Reply>();
    this.#awaitingReply.push(reply);
    return reply.promise;
  }

  stop(): Promise<void> {
    if (!this.#stopping) {
      this.#stopping = true;
      this.#child.kill("SIGTERM");
      setTimeout(() => this.#child.kill("SIGKILL"), STOP_GRACE_MS).unref();
    }
    return this.#exited.promise;
  }

  #send(order: Order): void {
    // A child that is gone is reported by its exit.
    this.#child.send(order, () => {});
  }

  #receive(report: Report): void {
    this.#silentSeconds = 0;
    if (this.#stopping) return;
    switch (report.type) {
      case "alive":
        return this.#options.onProgress?.(report.progress);
      case "snapshot":
        return this.#options.onSnapshot?.(report.snapshot);
      case "reply":
        return this.#awaitingReply.shift()?.resolve(report.reply);
      case "done":
        return this.#result.resolve(report.snapshot);
      case "failed":
        return this.#fail(report.reason);
    }
  }

  #fail(reason: Message): void {
    if (this.#stopping) return;
    void this.stop();
    const error = new UserError(reason.id, reason.values);
    for (const waiting of [this.#result, ...this.#awaitingReply]) waiting.reject(error);
    this.#options.onFailure?.(reason);
  }
}

/** Rejects with the signal's reason if it is aborted. */
export async function runHeadless(
  spec: RunSpec,
  onProgress?: RunOptions["onProgress"],
  signal = new AbortController().signal,
): Promise<Snapshot> {
  signal.throwIfAborted();
  const run = new Run(spec, { onProgress });
  const aborted = Promise.withResolvers<never>();
  const listener = addAbortListener(signal, () => aborted.reject(signal.reason));
  try {
    return await Promise.race([run.result, aborted.promise]);
  } finally {
    listener[Symbol.dispose]();
    await run.stop();
  }
}
