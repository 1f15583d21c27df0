// Nothing ends the lock of a holder that dies before its first renewal.
import { lockWith } from "../parts.ts";

export default lockWith({
  take: ({ redis, key, token }) => redis.setnx(key, token),
});
