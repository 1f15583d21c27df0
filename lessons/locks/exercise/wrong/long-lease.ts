// A lease that outlasts any work, in place of a watchdog.
import { lockWith } from "../parts.ts";

export default lockWith({
  take: ({ redis, key, token }) => redis.set(key, token, "EX", 600, "NX"),
  renew: async () => {},
});
