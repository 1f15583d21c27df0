// The jitter reaches past the time in which a change must show.
import { shieldWith } from "../parts.ts";

export default shieldWith({
  ttlMs: () => Math.round(60_000 * (1 + 2 * Math.random())),
});
