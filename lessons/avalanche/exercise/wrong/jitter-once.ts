// The jitter is drawn once, and so is the same for every row.
import { shieldWith } from "../parts.ts";

const TTL_MS = Math.round(30_000 * (1 + Math.random()));

export default shieldWith({
  ttlMs: () => TTL_MS,
});
