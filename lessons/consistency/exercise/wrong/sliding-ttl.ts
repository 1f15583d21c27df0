// Each read renews the TTL, so a popular row never expires.
import { cacheWith, RIGHT } from "../parts.ts";

export default cacheWith({
  lookUp: (row) => row.redis.expire(row.key, 60).then(() => RIGHT.lookUp(row)),
});
