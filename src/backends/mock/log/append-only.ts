import { basename } from "node:path/posix";
import {
  AOF_FOLDER,
  type AofPart,
  type Manifest,
  MANIFEST_FILE,
  readManifest,
} from "../../data-files.ts";
import type { Instance } from "../instance.ts";
import { AofEncoder } from "./aof-text.ts";
import { FSYNC_MS } from "./costs.ts";
import type { MockDisk } from "./disk.ts";
import { encodeRdb } from "./rdb.ts";
import { dumpKeys, writesOf } from "./snapshot.ts";
import type { Batch } from "./write-log.ts";

/** A file that a forked child is writing, and what puts it to use once it is whole. */
export interface Draft {
  readonly bytes: number;
  commit(): void;
}

function nextPart(previous: AofPart | undefined, ending: string): AofPart {
  const sequence = (previous?.sequence ?? 0) + 1;
  return { path: `${AOF_FOLDER}/appendonly.aof.${sequence}.${ending}`, sequence };
}

/** Redis 7's multi-part append-only file: a base, the writes since, and a manifest of them. */
export class AppendOnlyFile {
  readonly isOn: boolean;
  /** The size after the last start or rewrite, against which growth is measured. */
  baseBytes = 0;
  readonly #instance: Instance;
  readonly #disk: MockDisk;
  #manifest: Manifest;
  #encoder = new AofEncoder();
  /** Under `always`, the fsync that the latest write waits for. */
  #fsync = { startMs: -Infinity, bytes: 0 };
  #syncedSecond = 0;

  constructor(instance: Instance, disk: MockDisk) {
    this.isOn = instance.config.appendonly === "yes";
    this.#instance = instance;
    this.#disk = disk;
    this.#manifest = readManifest(disk);
    if (!this.isOn) return;
    if (this.#manifest.increments.length === 0) this.beginRewrite().commit();
    this.baseBytes = this.bytes;
    instance.store.log.subscribe((batch) => this.#append(batch));
  }

  get bytes(): number {
    return this.#paths().reduce((sum, path) => sum + this.#disk.sizeOf(path), 0);
  }

  get hasOutgrownBase(): boolean {
    const { config } = this.#instance;
    const percentage = Number(config["auto-aof-rewrite-percentage"]);
    if (!this.isOn || percentage === 0) return false;
    const { bytes } = this;
    const growth = (100 * bytes) / (this.baseBytes || 1) - 100;
    return bytes > Number(config["auto-aof-rewrite-min-size"]) && growth >= percentage;
  }

  /** Under `everysec`, another thread syncs as each second of the clock begins. */
  tick(unixSeconds: number): void {
    if (this.#instance.config.appendfsync !== "everysec") return;
    if (unixSeconds > this.#syncedSecond) this.sync();
    this.#syncedSecond = unixSeconds;
  }

  sync(): void {
    if (this.isOn) this.#disk.sync(this.#activePath());
  }

  /** Dumps memory into a new base. The old parts stay in use until the draft is committed. */
  beginRewrite(): Draft {
    const { config, store } = this.#instance;
    const isHybrid = config["aof-use-rdb-preamble"] === "yes";
    const keys = dumpKeys(store);
    const text = isHybrid ? encodeRdb(keys) : new AofEncoder().commands(writesOf(keys));
    const base = nextPart(this.#manifest.base, isHybrid ? "base.rdb" : "base.aof");
    const increments = this.isOn ? [this.#openIncrement()] : [];
    return {
      bytes: text.length,
      commit: () => {
        this.#disk.write(base.path, text);
        this.#publish({ base, increments });
        this.baseBytes = this.bytes;
      },
    };
  }

  #openIncrement(): AofPart {
    const { base, increments } = this.#manifest;
    const part = nextPart(increments.at(-1), "incr.aof");
    if (increments.length > 0) this.sync();
    this.#disk.write(part.path, "");
    this.#publish({ base, increments: [...increments, part] });
    this.#encoder = new AofEncoder();
    this.#fsync = { startMs: -Infinity, bytes: 0 };
    return part;
  }

  #publish(manifest: Manifest): void {
    const before = new Set(this.#paths());
    this.#manifest = manifest;
    const lines = this.#parts().map((part) => {
      const type = part === manifest.base ? "b" : "i";
      return `file ${basename(part.path)} seq ${part.sequence} type ${type}\n`;
    });
    this.#disk.write(MANIFEST_FILE, lines.join(""));
    for (const path of before.difference(new Set(this.#paths()))) this.#disk.remove(path);
  }

  #append(batch: Batch): void {
    const path = this.#activePath();
    this.#disk.append(path, this.#encoder.batch(batch));
    if (this.#instance.config.appendfsync === "always") this.#syncBeforeReplying(path);
  }

  /** Writes that arrive during one fsync share the next. */
  #syncBeforeReplying(path: string): void {
    const { host, stalls } = this.#instance;
    if (this.#fsync.startMs < host.clock.now()) {
      const fsync = (this.#fsync = { startMs: stalls.add(FSYNC_MS), bytes: 0 });
      stalls.after(() => this.#disk.sync(path, fsync.bytes));
    }
    this.#fsync.bytes = this.#disk.sizeOf(path);
  }

  #activePath(): string {
    return this.#manifest.increments.at(-1)!.path;
  }

  #parts(): AofPart[] {
    const { base = [], increments } = this.#manifest;
    return [base, increments].flat();
  }

  #paths(): string[] {
    return this.#parts().map(({ path }) => path);
  }
}
