// Leaves the old row to its TTL.
import { cacheWith } from "../parts.ts";

export default cacheWith({
  update: ({ db, id }, value) => db.update(id, value),
});
