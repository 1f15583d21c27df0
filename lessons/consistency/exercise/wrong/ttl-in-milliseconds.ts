// PX 60 is 60 ms.
import { cacheWith } from "../parts.ts";

export default cacheWith({
  store: ({ redis, key }, value) => redis.set(key, JSON.stringify(value), "PX", 60),
});
