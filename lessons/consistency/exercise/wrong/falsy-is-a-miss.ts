// 0, false and "" are read from the database every time.
import { cacheWith, RIGHT } from "../parts.ts";

export default cacheWith({
  lookUp: async (row) => (await RIGHT.lookUp(row)) || undefined,
});
