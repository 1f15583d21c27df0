// A Map survives any outage, but each instance loads each row for itself.
import { shieldWith } from "../parts.ts";

const rows = new Map<string, string>();

export default shieldWith({
  fetch: async ({ key }) => rows.get(key) ?? null,
  async store({ key }, text, ttlMs) {
    rows.set(key, text);
    setTimeout(() => rows.delete(key), ttlMs);
  },
});
