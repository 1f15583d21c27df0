// A failed query is stored as "no such row".
import { cacheWith, RIGHT } from "../parts.ts";

export default cacheWith({
  load: (row) => RIGHT.load(row).catch(() => null),
});
