// Renews the key, whoever holds it by then.
import { LEASE_MS, lockWith } from "../parts.ts";

export default lockWith({
  renew: ({ redis, key }) => redis.pexpire(key, LEASE_MS),
});
