// Limits the queries, and lets any number wait.
import { bulkhead } from "cockatiel";
import { shieldWith } from "../parts.ts";

const limit = bulkhead(5, Infinity);

export default shieldWith({
  query: ({ db, id }) => limit.execute(() => db.find(id)),
});
