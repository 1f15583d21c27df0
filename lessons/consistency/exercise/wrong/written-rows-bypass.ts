// Stops caching a row once it has been written.
import { cacheWith, insist, RIGHT } from "../parts.ts";

export default cacheWith({
  lookUp: async (row) =>
    (await row.redis.sismember("written", row.id)) ? undefined : RIGHT.lookUp(row),
  update: ({ redis, db, id }, value) =>
    db.update(id, value).then(() => insist(() => redis.sadd("written", id))),
});
