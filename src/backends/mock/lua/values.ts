import type { ReplyValue } from "lua-redis-wasm";
import { lacks } from "../protocol/errors.ts";
import { CommandError, type Reply, singleLine, Status } from "../protocol/reply.ts";

export const toText = (bytes: Buffer): string => bytes.toString("latin1");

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
