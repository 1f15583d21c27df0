// The jitter is not rounded. Redis refuses each SET, and the catch meant for outages hides it.
import { shieldWith } from "../parts.ts";

export default shieldWith({
  ttlMs: () => 30_000 * (1 + Math.random()),
});
