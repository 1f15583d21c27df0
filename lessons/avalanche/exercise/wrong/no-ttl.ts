// What never expires cannot expire together, or ever change.
import { shieldWith } from "../parts.ts";

export default shieldWith({
  store: async ({ redis, key }, text) => void redis.set(key, text).catch(() => {}),
});
