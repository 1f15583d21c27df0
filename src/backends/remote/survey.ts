import type { Redis } from "ioredis";
import { connectionFailure } from "./failure.ts";
import { clientOn, reachOwner } from "./locate.ts";
import { randomPrefix } from "./prefix.ts";
import { freeBytes } from "./room.ts";
import type { Remote } from "./url.ts";

/** Does some work on a new connection to the server that holds the prefix. */
export async function visit<T>(
  remote: Remote,
  prefix: string,
  work: (redis: Redis) => Promise<T>,
): Promise<T> {
  const link = await reachOwner(remote, prefix);
  try {
    return await work(clientOn(link));
  } catch (error) {
    throw connectionFailure(error, link.address);
  } finally {
    link.socket.destroy();
  }
}

/** Only reads, so it may come before consent. */
export function surveyFreeBytes(remote: Remote): Promise<number> {
  return visit(remote, randomPrefix(remote), (redis) => freeBytes(redis, remote));
}
