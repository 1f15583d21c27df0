import { error } from "./errors.ts";

/** Milliseconds in the high 64 bits and a sequence number in the low, so that IDs compare simply. */
export type StreamId = bigint;

export const MAX_PART = 2n ** 64n - 1n;
export const MAX_ID = 2n ** 128n - 1n;
const ID = /^[ \t-\r]*\+?(\d+)(?:-[ \t-\r]*\+?(\d+))?$/;
const MAX_ID_LENGTH = 127;

export const makeId = (ms: bigint, sequence: bigint): StreamId => (ms << 64n) | sequence;
export const partsOf = (id: StreamId): [ms: bigint, sequence: bigint] => [id >> 64n, id & MAX_PART];
export const formatId = (id: StreamId): string => partsOf(id).join("-");

/** The 16 bytes under which Redis indexes an ID. */
export function rawId(id: StreamId): string {
  return Buffer.from(id.toString(16).padStart(32, "0"), "hex").toString("latin1");
}

export function tryId(text: string, missingSequence = 0n): StreamId | undefined {
  const parts = text.length <= MAX_ID_LENGTH && ID.exec(text.split("\0")[0]!);
  if (!parts) return undefined;
  const [ms, sequence] = [BigInt(parts[1]!), BigInt(parts[2] ?? missingSequence)];
  return ms > MAX_PART || sequence > MAX_PART ? undefined : makeId(ms, sequence);
}

export function toId(text: string, missingSequence = 0n): StreamId {
  const id = tryId(text, missingSequence);
  if (id === undefined) throw error("Invalid stream ID specified as stream command argument");
  return id;
}

/** Also takes "-" and "+", the least and the greatest. */
export function toIdOrExtreme(text: string, missingSequence = 0n): StreamId {
  return text === "-" ? 0n : text === "+" ? MAX_ID : toId(text, missingSequence);
}

/** One end of an interval, made inclusive. */
export function toBound(text: string, side: "start" | "end"): StreamId {
  const missingSequence = side === "start" ? 0n : MAX_PART;
  if (!text.startsWith("(")) return toIdOrExtreme(text, missingSequence);
  const id = toId(text.slice(1), missingSequence) + (side === "start" ? 1n : -1n);
  if (id < 0n || id > MAX_ID) throw error(`invalid ${side} ID for the interval`);
  return id;
}
