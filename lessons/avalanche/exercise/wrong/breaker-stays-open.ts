// Never tries Redis again after a failure.
import { RIGHT, shieldWith } from "../parts.ts";

let broken = false;

export default shieldWith({
  fetch: async (read) => (broken ? null : RIGHT.fetch(read)),
  onRedisError() {
    broken = true;
    return null;
  },
});
