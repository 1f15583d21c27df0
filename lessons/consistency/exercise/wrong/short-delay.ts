// The second delete comes before the slowest reader has stored.
import { cacheWith, removeTwice } from "../parts.ts";

export default cacheWith({
  update: (row, value) => row.db.update(row.id, value).then(() => removeTwice(row, 300)),
});
