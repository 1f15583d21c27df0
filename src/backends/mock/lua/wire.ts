// How words and replies lie in the Lua engine's memory. Lengths are 32 bits, low byte first.
import type { Request } from "../protocol/parser.ts";
import { CommandError, NULL_ARRAY, type Reply, Status } from "../protocol/reply.ts";

export const LENGTH_BYTES = 4;
const HEADER_BYTES = 1 + LENGTH_BYTES;
const INTEGER_BYTES = 8;
const TAG = { null: 0, integer: 1, string: 2, array: 3, status: 4, error: 5 } as const;

export function wordsBytes(words: Request): number {
  return words.reduce((sum, word) => sum + LENGTH_BYTES + word.length, LENGTH_BYTES);
}

export function writeWords(memory: Buffer, start: number, words: Request): void {
  let at = memory.writeUInt32LE(words.length, start);
  for (const word of words) at = writeText(memory, at, word);
}

export function readWords(memory: Buffer, start: number): Request {
  const words: string[] = [];
  let at = start + LENGTH_BYTES;
  for (let left = memory.readUInt32LE(start); left > 0; left--) {
    const from = at + LENGTH_BYTES;
    at = from + memory.readUInt32LE(at);
    words.push(memory.toString("latin1", from, at));
  }
  return words;
}

export function replyBytes(reply: Reply): number {
  if (typeof reply === "string") return HEADER_BYTES + reply.length;
  if (reply === null || reply === NULL_ARRAY) return HEADER_BYTES;
  if (typeof reply !== "object") return HEADER_BYTES + INTEGER_BYTES;
  if (reply instanceof Status) return replyBytes(reply.text);
  if (reply instanceof CommandError) return replyBytes(reply.message);
  return reply.reduce((sum: number, item) => sum + replyBytes(item), HEADER_BYTES);
}

/** Returns the address after the reply. */
export function writeReply(memory: Buffer, at: number, reply: Reply): number {
  const tag = (kind: keyof typeof TAG): number => memory.writeUInt8(TAG[kind], at);
  if (typeof reply === "string") return writeText(memory, tag("string"), reply);
  if (reply === null || reply === NULL_ARRAY) return memory.writeUInt32LE(0, tag("null"));
  if (typeof reply !== "object") {
    const valueAt = memory.writeUInt32LE(INTEGER_BYTES, tag("integer"));
    return memory.writeBigInt64LE(BigInt(reply), valueAt);
  }
  if (reply instanceof Status) return writeText(memory, tag("status"), reply.text);
  if (reply instanceof CommandError) return writeText(memory, tag("error"), reply.message);
  const itemsAt = memory.writeUInt32LE(reply.length, tag("array"));
  return reply.reduce((next: number, item) => writeReply(memory, next, item), itemsAt);
}

function writeText(memory: Buffer, at: number, text: string): number {
  const from = memory.writeUInt32LE(text.length, at);
  return from + memory.write(text, from, "latin1");
}
