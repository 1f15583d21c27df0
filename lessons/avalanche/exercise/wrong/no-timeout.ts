// Handles a Redis that fails, and waits for one that hangs.
import { shieldWith } from "../parts.ts";

export default shieldWith({
  fetch: ({ redis, key }) => redis.get(key),
});
