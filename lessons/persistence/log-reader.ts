import { type AofRecord, type Disk, parseRecords, readManifest } from "cachedrill";

/** Follows the file that Redis is appending to, reading each byte once. */
export class LogReader {
  path: string | undefined;
  records: AofRecord[] = [];
  readonly #disk: Disk;

  constructor(disk: Disk) {
    this.#disk = disk;
  }

  catchUp(): void {
    const path = readManifest(this.#disk).increments.at(-1)?.path;
    if (path !== this.path) this.forget();
    this.path = path;
    if (path === undefined) return;
    const offset = this.records.at(-1)?.end ?? 0;
    for (const { words, start, end } of parseRecords(this.#disk.read(path, offset) ?? "").records) {
      this.records.push({ words, start: offset + start, end: offset + end });
    }
  }

  /** For when the file was changed other than at its end. */
  forget(): void {
    this.records = [];
  }
}
