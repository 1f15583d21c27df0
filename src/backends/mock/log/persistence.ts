import { SNAPSHOT_FILE } from "../../data-files.ts";
import type { Instance } from "../instance.ts";
import { AppendOnlyFile, type Draft } from "./append-only.ts";
import { fileMs, forkMs, FSYNC_MS } from "./costs.ts";
import type { MockDisk } from "./disk.ts";
import { encodeRdb } from "./rdb.ts";
import { dumpKeys } from "./snapshot.ts";
import type { Batch } from "./write-log.ts";

/** What a forked child does. There is never more than one. */
export type Job = "save" | "rewrite";

/** Keeps one process's data on its disk: snapshots, the append-only file, and the forks for both. */
export class Persistence {
  readonly aof: AppendOnlyFile;
  /** Jobs that wait for the running child. */
  readonly scheduled = new Set<Job>();
  readonly started: Record<Job, number> = { save: 0, rewrite: 0 };
  lastSaveSeconds: number;
  latestForkMs = 0;
  readonly #instance: Instance;
  readonly #disk: MockDisk;
  #child: { job: Job; draft: Draft; doneMs: number } | undefined;
  #savedWrites: number;

  /** To be made once the data is loaded. */
  constructor(instance: Instance, disk: MockDisk) {
    this.#instance = instance;
    this.#disk = disk;
    this.aof = new AppendOnlyFile(instance, disk);
    this.lastSaveSeconds = this.#unixSeconds();
    this.#savedWrites = instance.store.log.length;
    if (this.hasSavePoints) this.watchForFlushes();
  }

  get runningJob(): Job | undefined {
    return this.#child?.job;
  }

  get unsavedWrites(): number {
    return this.#instance.store.log.length - this.#savedWrites;
  }

  get hasSavePoints(): boolean {
    return this.#instance.config.save !== "";
  }

  /** In the foreground: nobody is answered until the file is written. */
  save(): void {
    const draft = this.#beginSave();
    this.#instance.stalls.add(fileMs(draft.bytes) + FSYNC_MS);
    draft.commit();
  }

  fork(job: Job): void {
    const { stalls, store } = this.#instance;
    const draft = job === "save" ? this.#beginSave() : this.aof.beginRewrite();
    this.latestForkMs = forkMs(store.usedMemory);
    const forkedMs = stalls.add(this.latestForkMs) + this.latestForkMs;
    this.#child = { job, draft, doneMs: forkedMs + fileMs(draft.bytes) + FSYNC_MS };
    this.started[job]++;
    this.scheduled.delete(job);
    this.watchForFlushes();
  }

  /** Only a server that takes snapshots pays for reading its own write log. */
  watchForFlushes(): void {
    this.#instance.store.log.subscribe(this.#onWrites);
  }

  tick(): void {
    this.aof.tick(this.#unixSeconds());
    if (!this.#child) {
      const job = this.#dueJob();
      if (job) this.fork(job);
    } else if (this.#instance.host.clock.now() >= this.#child.doneMs) {
      this.#child.draft.commit();
      this.#child = undefined;
    }
  }

  /** FLUSHALL ends a save under way and, given save points, saves the emptiness at once. */
  readonly #onWrites = (batch: Batch): void => {
    if (!batch.some(({ request }) => request[0]!.toLowerCase() === "flushall")) return;
    if (this.runningJob === "save") this.#child = undefined;
    if (this.hasSavePoints) this.save();
  };

  #dueJob(): Job | undefined {
    if (this.scheduled.has("rewrite")) return "rewrite";
    if (this.scheduled.has("save") || this.#isAtSavePoint()) return "save";
    return this.aof.hasOutgrownBase ? "rewrite" : undefined;
  }

  #isAtSavePoint(): boolean {
    const elapsed = this.#unixSeconds() - this.lastSaveSeconds;
    return this.#instance.config.save
      .matchAll(/(\d+) (\d+)/g)
      .some(([, seconds, writes]) => elapsed > +seconds! && this.unsavedWrites >= +writes!);
  }

  #beginSave(): Draft {
    const { store } = this.#instance;
    const text = encodeRdb(dumpKeys(store));
    const writes = store.log.length;
    return {
      bytes: text.length,
      commit: () => {
        this.#disk.write(SNAPSHOT_FILE, text);
        this.#savedWrites = writes;
        this.lastSaveSeconds = this.#unixSeconds();
      },
    };
  }

  #unixSeconds(): number {
    return Math.floor(this.#instance.store.nowMs / 1000);
  }
}
