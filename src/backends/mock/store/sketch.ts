// A HyperLogLog is a string in Redis's own layout, so GET, SET and the files carry it unchanged.
import { CommandError } from "../protocol/reply.ts";
import type { Bytes } from "./bytes.ts";
import { REGISTER_COUNT } from "./hyperloglog.ts";

const MAGIC = "HYLL";
const ENCODING_AT = 4;
const COUNT_AT = 8;
const HEADER_BYTES = 16;
const STALE_BIT = (HEADER_BYTES - 1) * 8;
const DENSE = 0;
const SPARSE = 1;
const REGISTER_BITS = 6;
const DENSE_BYTES = HEADER_BYTES + (REGISTER_COUNT * REGISTER_BITS) / 8;
const MAX_SPARSE_BYTES = 3000;
const MAX_SPARSE_RANK = 32;
// The sparse form is a list of runs: 00llllll and 01llllll llllllll of zeros, 1rrrrrll of a rank.
const LONG_ZEROS = 0x40;
const RANKS = 0x80;

const byte = String.fromCharCode;

export const EMPTY_SKETCH =
  `${MAGIC}${byte(SPARSE)}`.padEnd(HEADER_BYTES, "\0") + zeros(REGISTER_COUNT);

export const isDense = (sketch: Bytes): boolean => sketch.byteAt(ENCODING_AT) === DENSE;

export function checkSketch(sketch: Bytes): Bytes {
  const fits = isDense(sketch)
    ? sketch.length === DENSE_BYTES
    : sketch.length >= HEADER_BYTES && sketch.byteAt(ENCODING_AT) === SPARSE;
  if (fits && sketch.slice(0, MAGIC.length) === MAGIC) return sketch;
  throw new CommandError("WRONGTYPE Key is not a valid HyperLogLog string value.");
}

export function cachedCount(sketch: Bytes): bigint | undefined {
  if (sketch.bitAt(STALE_BIT)) return undefined;
  return Buffer.from(sketch.slice(COUNT_AT, HEADER_BYTES), "latin1").readBigInt64LE();
}

export function cacheCount(sketch: Bytes, count: number): void {
  const bytes = Buffer.alloc(8);
  bytes.writeBigUInt64LE(BigInt.asUintN(64, BigInt(count)));
  sketch.write(COUNT_AT, bytes.toString("latin1"));
}

export function markStale(sketch: Bytes): void {
  sketch.setBit(STALE_BIT, 1);
}

export function registersOf(sketch: Bytes): Uint8Array {
  const registers = new Uint8Array(REGISTER_COUNT);
  if (isDense(sketch)) return registers.map((_, register) => denseRank(sketch, register));
  let filled = 0;
  for (let at = HEADER_BYTES; at < sketch.length; at++) {
    const code = sketch.byteAt(at);
    if (code >= RANKS) registers.fill(((code >> 2) & 31) + 1, filled, (filled += (code & 3) + 1));
    else if (code >= LONG_ZEROS) filled += ((code - LONG_ZEROS) << 8) + sketch.byteAt(++at) + 1;
    else filled += code + 1;
  }
  if (filled !== REGISTER_COUNT) throw new CommandError("INVALIDOBJ Corrupted HLL object detected");
  return registers;
}

/** Raises registers to at least these ranks, and says whether any rose. */
export function raise(sketch: Bytes, ranks: readonly (readonly [number, number])[]): boolean {
  if (isDense(sketch)) return ranks.filter(([at, rank]) => raiseDense(sketch, at, rank)).length > 0;
  const registers = registersOf(sketch);
  const rising = ranks.filter(([register, rank]) => rank > registers[register]!);
  if (rising.length === 0) return false;
  for (const [register, rank] of rising) registers[register] = Math.max(registers[register]!, rank);
  const runs = sparseRuns(registers);
  const isTooHigh = rising.some(([, rank]) => rank > MAX_SPARSE_RANK);
  if (isTooHigh || HEADER_BYTES + runs.length > MAX_SPARSE_BYTES) makeDense(sketch, registers);
  else sketch.replaceFrom(HEADER_BYTES, runs);
  return true;
}

export function makeDense(sketch: Bytes, registers: Uint8Array): void {
  sketch.write(ENCODING_AT, byte(DENSE));
  sketch.replaceFrom(HEADER_BYTES, "\0".repeat(DENSE_BYTES - HEADER_BYTES));
  registers.forEach((rank, register) => raiseDense(sketch, register, rank));
}

function denseRank(sketch: Bytes, register: number): number {
  const at = HEADER_BYTES + ((register * REGISTER_BITS) >> 3);
  return (
    ((sketch.byteAt(at) | (sketch.byteAt(at + 1) << 8)) >> ((register * REGISTER_BITS) & 7)) & 63
  );
}

function raiseDense(sketch: Bytes, register: number, rank: number): boolean {
  if (rank <= denseRank(sketch, register)) return false;
  // Registers count their bits from the low end of each byte, and bitmaps from the high end.
  for (let bit = 0; bit < REGISTER_BITS; bit++) {
    sketch.setBit((HEADER_BYTES * 8 + register * REGISTER_BITS + bit) ^ 7, (rank >> bit) & 1);
  }
  return true;
}

function sparseRuns(registers: Uint8Array): string {
  let runs = "";
  for (let start = 0, end = 0; start < REGISTER_COUNT; start = end) {
    const rank = registers[start]!;
    const limit = rank === 0 ? REGISTER_COUNT : start + 4;
    while (end < limit && registers[end] === rank) end++;
    runs += rank === 0 ? zeros(end - start) : byte(RANKS | ((rank - 1) << 2) | (end - start - 1));
  }
  return runs;
}

function zeros(count: number): string {
  return count <= 64 ? byte(count - 1) : byte(LONG_ZEROS | ((count - 1) >> 8), (count - 1) & 0xff);
}
