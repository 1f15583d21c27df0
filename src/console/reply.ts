import { isUtf8 } from "node:buffer";
import type { Reply } from "../lab/protocol.ts";
import { printable } from "../text/printable.ts";
import { hang } from "../text/wrap.ts";

const MOST_ITEMS = 1000;
const MOST_BYTES = 4096;

function quoted(bytes: Uint8Array): string {
  const isText = isUtf8(bytes);
  const shown = Buffer.from(bytes.subarray(0, MOST_BYTES)).toString(isText ? "utf8" : "latin1");
  const text = printable(shown.replace(/["\\]/g, "\\$&"));
  const escaped = isText
    ? text
    : text.replace(/[\x80-\xff]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`);
  return `"${escaped}"${bytes.length > MOST_BYTES ? ` … (${bytes.length} B)` : ""}`;
}

function listed(items: readonly Reply[]): string[] {
  if (items.length === 0) return ["(empty array)"];
  const digits = String(Math.min(items.length, MOST_ITEMS)).length;
  const lines = items
    .slice(0, MOST_ITEMS)
    .flatMap((item, index) => hang(`${String(index + 1).padStart(digits)}) `, formatReply(item)));
  return items.length > MOST_ITEMS ? [...lines, `… (${items.length})`] : lines;
}

/** A reply as redis-cli prints it, except that valid UTF-8 stays text and long ones are cut. */
export function formatReply(reply: Reply): string[] {
  if (reply === null) return ["(nil)"];
  if (typeof reply === "number") return [`(integer) ${reply}`];
  if (reply instanceof Uint8Array) return [quoted(reply)];
  if (Array.isArray(reply)) return listed(reply);
  return [printable("error" in reply ? `(error) ${reply.error}` : reply.status)];
}

/** INFO is a page of text, which reads best unquoted. */
export function formatReplyTo([name]: readonly Buffer[], reply: Reply): string[] {
  if (String(name).toLowerCase() !== "info" || !(reply instanceof Uint8Array)) {
    return formatReply(reply);
  }
  return Buffer.from(reply).toString().trimEnd().split("\r\n").map(printable);
}
