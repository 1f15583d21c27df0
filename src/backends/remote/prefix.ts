import { randomBytes } from "node:crypto";
import type { Remote } from "./url.ts";

export function prefixStem({ keyPrefix }: Remote): string {
  return `${keyPrefix}cachedrill:`;
}

/** The braces put every key in one cluster slot, which a script with two keys needs. */
export function randomPrefix(remote: Remote): string {
  return `${prefixStem(remote)}{${randomBytes(6).toString("hex")}}:`;
}
