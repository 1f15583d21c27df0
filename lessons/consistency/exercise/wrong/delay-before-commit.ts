// The delay runs from the start of the write, so a slow commit uses it up.
import { cacheWith, removeTwice } from "../parts.ts";

export default cacheWith({
  update: (row, value) => removeTwice(row).then(() => row.db.update(row.id, value)),
});
