import type { Redis } from "ioredis";
import { UserError } from "../../text/message.ts";
import type { Remote } from "./url.ts";

const MB = 2 ** 20;
/** The rest is left for the server's other users, who go on writing. */
const USABLE_SHARE = 0.9;
/** Another version or allocator may need more than the mock, and connections take some too. */
const SAFETY_FACTOR = 2;
const CONNECTION_BYTES = MB;

/** Undefined if the server denies the command or lacks it. */
async function askIfAllowed(redis: Redis, name: string, ...args: string[]): Promise<unknown> {
  try {
    return await redis.call(name, args);
  } catch (error) {
    if ((error as Error).name === "ReplyError") return undefined;
    throw error;
  }
}

export function infoField(info: unknown, name: string): number | undefined {
  const digits = new RegExp(`^${name}:(\\d+)`, "m").exec(String(info))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function pairField(pairs: unknown, name: string): number | undefined {
  if (!Array.isArray(pairs) || !pairs.includes(name)) return undefined;
  return Number(pairs[pairs.indexOf(name) + 1]);
}

/** What an experiment may add before the server nears its limit. Infinity if it has none. */
export async function freeBytes(redis: Redis, remote: Remote): Promise<number> {
  const info = await askIfAllowed(redis, "INFO", "memory");
  const limit =
    infoField(info, "maxmemory") ??
    pairField(await askIfAllowed(redis, "CONFIG", "GET", "maxmemory"), "maxmemory") ??
    remote.maxmemoryBytes;
  if (limit === 0) return Infinity;
  if (limit === undefined) throw new UserError("remote.room.unknownLimit", { host: remote.label });
  const used =
    infoField(info, "used_memory") ??
    pairField(await askIfAllowed(redis, "MEMORY", "STATS"), "total.allocated");
  if (used === undefined) throw new UserError("remote.room.unknownUse", { host: remote.label });
  return limit * USABLE_SHARE - used;
}

export function megabytes(bytes: number): number {
  return Math.max(0, Math.ceil((10 * bytes) / MB) / 10);
}

/** Under noeviction too: there a full server refuses its other users' writes. */
export function requireRoom(free: number, memoryBytes: number, remote: Remote): void {
  const needed = SAFETY_FACTOR * memoryBytes + CONNECTION_BYTES;
  if (needed <= free) return;
  const values = { host: remote.label, needed: megabytes(needed), free: megabytes(free) };
  throw new UserError("remote.room.tooLittle", values);
}
