// Answers before the database has.
import { cacheWith, RIGHT } from "../parts.ts";

export default cacheWith({
  update: async (row, value) => void RIGHT.update(row, value).catch(() => {}),
});
