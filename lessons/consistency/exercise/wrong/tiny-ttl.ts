// A TTL so short that no invalidation is needed.
import { cacheWith } from "../parts.ts";

export default cacheWith({
  store: ({ redis, key }, value) => redis.set(key, JSON.stringify(value), "EX", 2),
});
