// Never stale, because it never touches Redis.
import { cacheWith } from "../parts.ts";

export default cacheWith({
  lookUp: async () => undefined,
  store: async () => {},
  update: ({ db, id }, value) => db.update(id, value),
});
