// Callers of the same millisecond share a token.
import { lockWith } from "../parts.ts";

export default lockWith({
  token: () => String(Date.now()),
});
