// Seconds, passed to PX.
import { shieldWith } from "../parts.ts";

export default shieldWith({
  ttlMs: () => Math.round(30 * (1 + Math.random())),
});
