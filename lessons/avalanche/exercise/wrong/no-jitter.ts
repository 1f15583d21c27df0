// Rows cached together expire together.
import { shieldWith } from "../parts.ts";

export default shieldWith({
  ttlMs: () => 40_000,
});
