import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

export const LOOPBACK = "127.0.0.1";

/** A port that was free a moment ago. Another process may still get to it first. */
export async function findFreePort(): Promise<number> {
  await using probe = createServer().listen(0, LOOPBACK);
  await once(probe, "listening");
  return (probe.address() as AddressInfo).port;
}
