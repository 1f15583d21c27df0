// Milliseconds, passed to EX.
import { shieldWith } from "../parts.ts";

export default shieldWith({
  store: async ({ redis, key }, text, ttlMs) =>
    void redis.set(key, text, "EX", ttlMs).catch(() => {}),
});
