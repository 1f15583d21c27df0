import { UserError } from "../../../text/message.ts";
import { parseRecords, readManifest, SNAPSHOT_FILE } from "../../data-files.ts";
import { decodeWrites } from "./aof-text.ts";
import type { MockDisk } from "./disk.ts";
import { decodeRdb, RDB_HEADER } from "./rdb.ts";
import { writesOf } from "./snapshot.ts";
import type { Write } from "./write-log.ts";

export const loadFailure = (detail: string): UserError =>
  new UserError("errors.serverFailed", { detail });

/** The files that a starting server reads. With the AOF on, it ignores dump.rdb. */
export function filesToLoad(disk: MockDisk, appendOnly: boolean): string[] {
  if (!appendOnly) return disk.sizeOf(SNAPSHOT_FILE) > 0 ? [SNAPSHOT_FILE] : [];
  const { base, increments } = readManifest(disk);
  return [base ?? [], increments].flat().map(({ path }) => path);
}

/** The writes that the files hold. A torn end of the last one is cut off, as Redis does. */
export function readWrites(disk: MockDisk, paths: readonly string[]): Write[] {
  return paths.flatMap((path) => {
    const text = disk.read(path) ?? "";
    if (path === SNAPSHOT_FILE || text.startsWith(RDB_HEADER)) return readSnapshot(path, text);
    const { records, isDamaged } = parseRecords(text);
    const { writes, end } = decodeWrites(records);
    if (isDamaged || (end < text.length && path !== paths.at(-1))) {
      throw loadFailure(`Bad file format reading the append only file ${path}`);
    }
    if (end < text.length) disk.write(path, text.slice(0, end));
    return writes;
  });
}

function readSnapshot(path: string, text: string): Write[] {
  try {
    return writesOf(decodeRdb(text));
  } catch (error) {
    if (error instanceof RangeError) throw loadFailure(`Fatal error loading the DB from ${path}`);
    throw error;
  }
}
