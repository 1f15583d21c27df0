// PX 30 is 30 ms.
import { lockWith } from "../parts.ts";

export default lockWith({
  take: ({ redis, key, token }) => redis.set(key, token, "PX", 30, "NX"),
});
