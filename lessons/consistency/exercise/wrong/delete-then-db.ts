// A reader puts the old row back before the commit.
import { cacheWith, remove } from "../parts.ts";

export default cacheWith({
  update: (row, value) => remove(row).then(() => row.db.update(row.id, value)),
});
