// How long the work of persistence takes. docs/mock-persistence.md gives the measurements.

const FILE_BYTES_PER_MS = 100_000;
const SMALLEST_FORK_MS = 0.3;
const FORK_MS_PER_GB = 30;

export const FSYNC_MS = 1;

/** To dump the data into a file of this size, or to load it. */
export function fileMs(bytes: number): number {
  return bytes / FILE_BYTES_PER_MS;
}

/** A fork copies the page tables, so it takes longer the more memory there is. */
export function forkMs(usedBytes: number): number {
  return SMALLEST_FORK_MS + (FORK_MS_PER_GB * usedBytes) / 2 ** 30;
}
