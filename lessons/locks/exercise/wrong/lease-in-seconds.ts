// EX 30000 is over eight hours.
import { LEASE_MS, lockWith } from "../parts.ts";

export default lockWith({
  take: ({ redis, key, token }) => redis.set(key, token, "EX", LEASE_MS, "NX"),
});
