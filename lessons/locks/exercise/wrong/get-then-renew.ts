// The lock can change hands between the comparison and the renewal.
import { LEASE_MS, lockWith } from "../parts.ts";

export default lockWith({
  renew: async ({ redis, key, token }) =>
    (await redis.get(key)) === token && redis.pexpire(key, LEASE_MS),
});
