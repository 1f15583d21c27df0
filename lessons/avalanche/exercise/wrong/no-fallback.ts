// An error from Redis goes to the caller.
import { shieldWith } from "../parts.ts";

export default shieldWith({
  onRedisError(error) {
    throw error;
  },
});
