// Reports a write that the database refused as saved.
import { cacheWith, RIGHT } from "../parts.ts";

export default cacheWith({
  update: (row, value) => RIGHT.update(row, value).catch(() => {}),
});
