import { error } from "./errors.ts";
import type { Int64 } from "./reply.ts";

const CANONICAL_INTEGER = /^(?:0|-?[1-9]\d{0,18})$/;
const ALWAYS_EXACT_DIGITS = 15;
const NOT_AN_INTEGER = "value is not an integer or out of range";

export function fitsInt64(value: bigint): boolean {
  return BigInt.asIntN(64, value) === value;
}

export function narrow(value: bigint): Int64 {
  const approximate = Number(value);
  return Number.isSafeInteger(approximate) ? approximate : value;
}

/** Redis reads only the form that it would print: no plus sign, spaces or leading zeros. */
export function tryInt64(text: string): Int64 | undefined {
  if (!CANONICAL_INTEGER.test(text)) return undefined;
  if (text.length <= ALWAYS_EXACT_DIGITS) return Number(text);
  const value = BigInt(text);
  return fitsInt64(value) ? narrow(value) : undefined;
}

export function toInt64(text: string, complaint = NOT_AN_INTEGER): Int64 {
  const value = tryInt64(text);
  if (value === undefined) throw error(complaint);
  return value;
}

/** For positions and counts, where rounding a value beyond 2^53 changes nothing. */
export function toIndex(text: string, complaint?: string): number {
  return Number(toInt64(text, complaint));
}

export function toCount(
  text: string,
  complaint = "value is out of range, must be positive",
): number {
  const count = toIndex(text, complaint);
  if (count < 0) throw error(complaint);
  return count;
}

export function toPositive(text: string, complaint: string): number {
  const count = toCount(text, complaint);
  if (count === 0) throw error(complaint);
  return count;
}

/** For a count whose sign is a direction, so that its negation must be an integer too. */
export function toSignedCount(text: string): number {
  if (toInt64(text) === -(2n ** 63n)) {
    const limit = 2n ** 63n - 1n;
    throw error(`value is out of range, value must between -${limit} and ${limit}`);
  }
  return Number(text);
}

export function addInt64(left: Int64, right: Int64): Int64 {
  const sum = BigInt(left) + BigInt(right);
  if (!fitsInt64(sum)) throw error("increment or decrement would overflow");
  return narrow(sum);
}
