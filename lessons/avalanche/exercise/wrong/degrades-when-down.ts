// Turns everyone away in an outage, though the database has room for many.
import { RIGHT, shieldWith } from "../parts.ts";

export default shieldWith({
  query: (read) =>
    read.redis.status === "ready" ? RIGHT.query(read) : Promise.reject(new Error("no Redis")),
});
