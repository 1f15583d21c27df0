import type { ReplyValue } from "lua-redis-wasm";
import { lacks } from "../protocol/errors.ts";
import { CommandError, NULL_ARRAY, type Reply, singleLine, Status } from "../protocol/reply.ts";

export const toBuffer = (text: string): Buffer => Buffer.from(text, "latin1");
export const toText = (bytes: Buffer): string => bytes.toString("latin1");

export function toLua(reply: Reply): ReplyValue {
  if (typeof reply === "string") return toBuffer(reply);
  if (reply === null || reply === NULL_ARRAY) return null;
  if (typeof reply !== "object") return reply;
  if (reply instanceof Status) return { ok: toBuffer(reply.text) };
  if (reply instanceof CommandError) return { err: toBuffer(reply.message) };
  return reply.map(toLua);
}

export function fromLua(value: ReplyValue): Reply {
  if (typeof value === "boolean") return value ? 1 : null;
  if (value === null || typeof value !== "object") return value;
  if (Buffer.isBuffer(value)) return toText(value);
  if (Array.isArray(value)) return value.map(fromLua);
  if ("ok" in value) return new Status(singleLine(toText(value.ok)));
  if ("err" in value) return new CommandError(errorText(value));
  throw lacks("RESP3");
}

export function errorText({ code, err }: { code?: Buffer; err: Buffer }): string {
  return code ? `${toText(code)} ${toText(err)}` : toText(err);
}
