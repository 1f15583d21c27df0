// 0, false and "" are read from the database every time.
import { shieldWith } from "../parts.ts";

export default shieldWith({
  isHit: Boolean,
});
