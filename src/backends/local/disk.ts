import {
  closeSync,
  fstatSync,
  openSync,
  readdirSync,
  readSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { type Disk, type FileState, WRITEBACK_SECONDS } from "../backend.ts";
import { AOF_FOLDER, readManifest, SNAPSHOT_FILE } from "../data-files.ts";

/** The server adds and removes files at any moment. */
function unlessMissing<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

/**
 * A real server's real files. How much of them is synced cannot be seen from outside the kernel,
 * so that is a model. Only the log being appended to can be behind: Redis syncs every other file
 * before it uses it.
 */
export class LocalDisk implements Disk {
  /** The server's `appendfsync`. */
  policy = "everysec";
  readonly #folder: string;
  #synced: { path?: string; bytes: number } = { bytes: 0 };
  #secondsUnsynced = 0;

  constructor(folder: string) {
    this.#folder = folder;
  }

  get activeLog(): string | undefined {
    return readManifest(this).increments.at(-1)?.path;
  }

  list(): FileState[] {
    const { activeLog } = this;
    const names = unlessMissing(() => readdirSync(join(this.#folder, AOF_FOLDER))) ?? [];
    const paths = names.toSorted().map((name) => `${AOF_FOLDER}/${name}`);
    return [...paths, SNAPSHOT_FILE].flatMap((path) => {
      const bytes = this.#sizeOf(path);
      if (bytes === undefined) return [];
      const lags = path === activeLog && this.policy !== "always";
      const synced = path === this.#synced.path ? this.#synced.bytes : 0;
      return { path, bytes, syncedBytes: lags ? Math.min(bytes, synced) : bytes };
    });
  }

  read(path: string, from = 0): string | undefined {
    const file = unlessMissing(() => openSync(join(this.#folder, path), "r"));
    if (file === undefined) return undefined;
    try {
      const bytes = Buffer.alloc(Math.max(0, fstatSync(file).size - from));
      return bytes.toString("latin1", 0, readSync(file, bytes, { position: from }));
    } finally {
      closeSync(file);
    }
  }

  write(path: string, content: string): void {
    writeFileSync(join(this.#folder, path), content, "latin1");
    if (path === this.activeLog) this.#sync();
  }

  dropUnsynced(): void {
    for (const { path, syncedBytes } of this.list()) {
      truncateSync(join(this.#folder, path), syncedBytes);
    }
  }

  /** To be called once a second while the server runs. */
  passSecond(): void {
    if (this.policy !== "no" || ++this.#secondsUnsynced >= WRITEBACK_SECONDS) this.#sync();
  }

  #sync(): void {
    const path = this.activeLog;
    this.#synced = { path, bytes: (path && this.#sizeOf(path)) || 0 };
    this.#secondsUnsynced = 0;
  }

  #sizeOf(path: string): number | undefined {
    return statSync(join(this.#folder, path), { throwIfNoEntry: false })?.size;
  }
}
