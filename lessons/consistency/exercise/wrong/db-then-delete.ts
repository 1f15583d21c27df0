// A slow reader stores the old row after the delete.
import { cacheWith, remove } from "../parts.ts";

export default cacheWith({
  update: (row, value) => row.db.update(row.id, value).then(() => remove(row)),
});
