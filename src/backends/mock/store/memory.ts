// What Redis 7.0 allocates, on a 64-bit machine with jemalloc.
import { tryInt64 } from "../protocol/integers.ts";

export const EMPTY_SERVER_BYTES = 900_000;
export const OBJECT_BYTES = 16;
export const DICT_BYTES = 56;
/** MEMORY USAGE counts a dictionary entry at this size, before the allocator rounds it up. */
export const DICT_ENTRY_BYTES = 24;
export const LISTPACK_HEADER_BYTES = 7;

const MAX_EMBEDDED_LENGTH = 44;

/** jemalloc has four size classes between each power of two and the next. */
export function allocation(bytes: number): number {
  if (bytes <= 8) return 8;
  const step = Math.max(16, 1 << (29 - Math.clz32(bytes - 1)));
  return Math.ceil(bytes / step) * step;
}

/** A string with its header and terminator. */
export function sdsBytes(length: number): number {
  const header = length < 32 ? 1 : length < 2 ** 8 ? 3 : length < 2 ** 16 ? 5 : 9;
  return allocation(header + length + 1);
}

export type StringEncoding = "int" | "embstr" | "raw";

export const textEncoding = (text: string): StringEncoding =>
  text.length > MAX_EMBEDDED_LENGTH ? "raw" : "embstr";

export const stringEncoding = (text: string): StringEncoding =>
  tryInt64(text) === undefined ? textEncoding(text) : "int";

export function stringBytes(length: number, encoding: StringEncoding): number {
  if (encoding === "raw") return OBJECT_BYTES + sdsBytes(length);
  return encoding === "int" ? OBJECT_BYTES : allocation(OBJECT_BYTES + 3 + length + 1);
}

export function listpackEntryBytes(text: string): number {
  const integer = tryInt64(text);
  if (integer === undefined)
    return text.length + (text.length < 64 ? 2 : text.length < 126 ? 3 : 4);
  if (integer >= 0 && integer < 128) return 2;
  const size = Math.abs(Number(integer));
  return size < 2 ** 12 ? 3 : size < 2 ** 15 ? 4 : size < 2 ** 23 ? 5 : size < 2 ** 31 ? 6 : 10;
}
