// EX 60000 is most of a day.
import { cacheWith } from "../parts.ts";

export default cacheWith({
  store: ({ redis, key }, value) => redis.set(key, JSON.stringify(value), "EX", 60_000),
});
