// Nothing goes stale when nothing changes.
import { cacheWith } from "../parts.ts";

export default cacheWith({
  update: async () => {},
});
