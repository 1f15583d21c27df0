import { isUtf8 } from "node:buffer";
import type { Reply } from "../lab/protocol.ts";
import { printable } from "../text/printable.ts";
import { hang } from "../text/wrap.ts";

/** How much of a reply is shown. */
export interface Most {
  readonly items: number;
  readonly bytes: number;
}

const ALL: Most = { items: Infinity, bytes: Infinity };
/** These answer with a page of text, which reads best unquoted. */
const PAGE_OF_TEXT =
  /^(info|lolwut|client (list|info)|cluster (info|nodes)|(memory|latency) doctor)( |$)/i;

export function quoted(bytes: Uint8Array, mostBytes = Infinity): string {
  const isText = isUtf8(bytes);
  const shown = Buffer.from(bytes.subarray(0, mostBytes)).toString(isText ? "utf8" : "latin1");
  const slashed = shown.replace(/["\\]/g, "\\$&");
  const hex = (byte: number): string => `\\x${byte.toString(16).padStart(2, "0")}`;
  // Each byte of an unsafe character is escaped, so that what is printed can be typed back.
  const escaped = isText
    ? slashed.replace(/[^ -~]/gu, (character) =>
        character < "\x80" || printable(character) === character
          ? character
          : Array.from(Buffer.from(character), hex).join(""),
      )
    : slashed.replace(/[\x80-\xff]/g, (byte) => hex(byte.charCodeAt(0)));
  return `"${printable(escaped)}"${bytes.length > mostBytes ? ` … (${bytes.length} B)` : ""}`;
}

/** An argument as one would type it: in quotes only if it needs them. */
export function asTyped(bytes: Uint8Array): string {
  const text = quoted(bytes);
  return /^"[^\s'\\]+"$/.test(text) ? text.slice(1, -1) : text;
}

function listed(items: readonly Reply[], most: Most): string[] {
  if (items.length === 0) return ["(empty array)"];
  const digits = String(Math.min(items.length, most.items)).length;
  const lines = items
    .slice(0, most.items)
    .flatMap((item, index) =>
      hang(`${String(index + 1).padStart(digits)}) `, formatReply(item, most)),
    );
  return items.length > most.items ? [...lines, `… (${items.length})`] : lines;
}

/** A reply as redis-cli prints it, except that valid UTF-8 stays text. */
export function formatReply(reply: Reply, most = ALL): string[] {
  if (reply === null) return ["(nil)"];
  if (typeof reply !== "object") return [`(integer) ${reply}`];
  if (reply instanceof Uint8Array) return [quoted(reply, most.bytes)];
  if (Array.isArray(reply)) return listed(reply, most);
  return [printable("error" in reply ? `(error) ${reply.error}` : reply.status)];
}

export function formatReplyTo(args: readonly Buffer[], reply: Reply, most = ALL): string[] {
  if (!(reply instanceof Uint8Array) || !PAGE_OF_TEXT.test(args.slice(0, 2).join(" "))) {
    return formatReply(reply, most);
  }
  return Buffer.from(reply).toString().trimEnd().split(/\r?\n/).map(printable);
}

/** For `JSON.stringify`. Integers keep every digit, and bytes that are not UTF-8 become `\xff`. */
export function replyAsJson(reply: Reply): unknown {
  if (typeof reply === "bigint") return JSON.rawJSON(String(reply));
  if (reply === null || typeof reply === "number") return reply;
  if (Array.isArray(reply)) return reply.map(replyAsJson);
  if (reply instanceof Uint8Array) {
    return isUtf8(reply) ? Buffer.from(reply).toString() : quoted(reply).slice(1, -1);
  }
  return "error" in reply ? reply : reply.status;
}
