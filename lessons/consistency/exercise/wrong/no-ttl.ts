// Trusts the deletes to catch every change.
import { cacheWith } from "../parts.ts";

export default cacheWith({
  store: ({ redis, key }, value) => redis.set(key, JSON.stringify(value)),
});
