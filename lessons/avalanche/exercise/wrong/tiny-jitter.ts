// The jitter was meant in seconds, and adds milliseconds.
import { shieldWith } from "../parts.ts";

export default shieldWith({
  ttlMs: () => 40_000 + Math.round(30 * Math.random()),
});
