import { type AofRecord, parseRecords } from "cachedrill";

/** By the command's name alone: a value may hold any bytes, those of a FLUSHALL included. */
export function isFlush({ words }: AofRecord): boolean {
  return /^flush(?:all|db)$/i.test(words[0]!);
}

/** Each takes the text of an append-only file, and gives it back without its flushes. */
export const REPAIRS = {
  /** Removes those records and no others. */
  cut(text: string): string {
    const flushes = parseRecords(text).records.filter(isFlush);
    return flushes.reduceRight(
      (rest, { start, end }) => rest.slice(0, start) + rest.slice(end),
      text,
    );
  },

  /** Ends the file before the first, and so gives up every later write. */
  truncate(text: string): string {
    return text.slice(0, parseRecords(text).records.find(isFlush)?.start);
  },
};

export type Repair = keyof typeof REPAIRS;
