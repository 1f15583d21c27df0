// The lock can change hands between the comparison and the delete.
import { lockWith } from "../parts.ts";

export default lockWith({
  release: async ({ redis, key, token }) => (await redis.get(key)) === token && redis.del(key),
});
