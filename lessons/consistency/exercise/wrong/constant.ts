// The same answer for every row.
import { cacheWith } from "../parts.ts";

export default cacheWith({
  lookUp: async () => 0,
});
