import { type Clock, type Disk, type FileState, WRITEBACK_SECONDS } from "../../backend.ts";

interface File {
  /** Kept apart, so that reading the end of a long log copies only the end. */
  readonly chunks: string[];
  bytes: number;
  syncedBytes: number;
  awaitsWriteback: boolean;
}

/** What outlives a server's process: files, whose newest bytes may be only in the page cache. */
export class MockDisk implements Disk {
  readonly #clock: Clock;
  readonly #files = new Map<string, File>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  list(): FileState[] {
    return [...this.#files.keys()].toSorted().map((path) => {
      const { bytes, syncedBytes } = this.#files.get(path)!;
      return { path, bytes, syncedBytes };
    });
  }

  sizeOf(path: string): number {
    return this.#files.get(path)?.bytes ?? 0;
  }

  read(path: string, from = 0): string | undefined {
    const file = this.#files.get(path);
    if (!file) return undefined;
    let first = file.chunks.length;
    let start = file.bytes;
    while (start > from) start -= file.chunks[--first]!.length;
    const text = file.chunks.slice(first).join("");
    return text.slice(from - start);
  }

  write(path: string, content: string): void {
    const bytes = content.length;
    this.#files.set(path, { chunks: [content], bytes, syncedBytes: bytes, awaitsWriteback: false });
  }

  /** Reaches only the page cache, until a `sync` or the kernel's own writeback. */
  append(path: string, text: string): void {
    const file = this.#files.get(path)!;
    file.chunks.push(text);
    file.bytes += text.length;
    if (file.awaitsWriteback) return;
    file.awaitsWriteback = true;
    this.#clock.at(this.#clock.now() + WRITEBACK_SECONDS * 1000, () => {
      file.awaitsWriteback = false;
      file.syncedBytes = file.bytes;
    });
  }

  /** Makes the file safe from a power loss, as far as `bytes`. */
  sync(path: string, bytes = this.sizeOf(path)): void {
    const file = this.#files.get(path);
    if (file) file.syncedBytes = Math.max(file.syncedBytes, bytes);
  }

  remove(path: string): void {
    this.#files.delete(path);
  }

  dropUnsynced(): void {
    for (const { path, syncedBytes } of this.list()) {
      this.write(path, this.read(path)!.slice(0, syncedBytes));
    }
  }
}
