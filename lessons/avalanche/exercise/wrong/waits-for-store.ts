// The read has a timeout, and the write after it has none.
import { shieldWith } from "../parts.ts";

export default shieldWith({
  store: ({ redis, key }, text, ttlMs) => redis.set(key, text, "PX", ttlMs).catch(() => {}),
});
