// A crash between the two commands leaves a key with no TTL.
import { LEASE_MS, lockWith } from "../parts.ts";

export default lockWith({
  take: async ({ redis, key, token }) =>
    (await redis.setnx(key, token)) && redis.pexpire(key, LEASE_MS),
});
