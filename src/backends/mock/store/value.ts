import { wrongType } from "../protocol/errors.ts";
import { Bytes } from "./bytes.ts";
import type { Hash } from "./hash.ts";
import type { List } from "./list.ts";
import type { MemberSet } from "./member-set.ts";
import { stringBytes, stringEncoding } from "./memory.ts";
import type { SortedSet } from "./sorted-set.ts";
import type { Stream } from "./stream.ts";

export type StringValue = string | Bytes;
export type Collection = Hash | List | MemberSet | SortedSet | Stream;
export type Value = StringValue | Collection;

export function typeOf(value: Value): string {
  return typeof value === "string" ? "string" : value.type;
}

export function bytesOf(value: Value): number {
  return typeof value === "string" ? stringBytes(value.length, stringEncoding(value)) : value.bytes;
}

export function encodingOf(value: Value): string {
  return typeof value === "string" ? stringEncoding(value) : value.encoding;
}

export function isString(value: Value): value is StringValue {
  return typeof value === "string" || value instanceof Bytes;
}

export function asString(value: Value | undefined): StringValue | undefined {
  if (value === undefined || isString(value)) return value;
  throw wrongType();
}

export function asText(value: Value | undefined): string | undefined {
  return typeof value === "string" ? value : asString(value)?.slice();
}

export function asCollection<Kind extends Collection>(
  value: Value | undefined,
  kind: new () => Kind,
): Kind | undefined {
  if (value === undefined || value instanceof kind) return value;
  throw wrongType();
}
