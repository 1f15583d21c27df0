// When Redis is down, all traffic moves to the database.
import { shieldWith } from "../parts.ts";

export default shieldWith({
  query: ({ db, id }) => db.find(id),
});
