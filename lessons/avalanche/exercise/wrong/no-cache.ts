// Never touches Redis, and leaves everything to the limit.
import { shieldWith } from "../parts.ts";

export default shieldWith({
  fetch: async () => null,
  store: async () => {},
});
