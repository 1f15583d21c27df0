// Two callers can both see that the key is missing.
import { LEASE_MS, lockWith } from "../parts.ts";

export default lockWith({
  take: async ({ redis, key, token }) =>
    (await redis.get(key)) === null && redis.set(key, token, "PX", LEASE_MS),
});
