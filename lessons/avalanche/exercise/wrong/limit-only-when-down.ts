// Redis comes back empty, and the misses go to the database with no limit.
import { RIGHT, shieldWith } from "../parts.ts";

export default shieldWith({
  query: (read) => (read.redis.status === "ready" ? read.db.find(read.id) : RIGHT.query(read)),
});
