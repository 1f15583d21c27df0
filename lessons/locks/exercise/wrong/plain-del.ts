// Deletes the key, whoever holds it by then.
import { lockWith } from "../parts.ts";

export default lockWith({
  release: ({ redis, key }) => redis.del(key),
});
