// A hit returns the JSON text.
import { cacheWith } from "../parts.ts";

export default cacheWith({
  lookUp: async ({ redis, key }) => (await redis.get(key)) ?? undefined,
});
