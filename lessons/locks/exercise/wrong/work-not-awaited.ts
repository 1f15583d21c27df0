// Without `await`, the finally block runs as soon as the work has begun.
import { lockWith } from "../parts.ts";

export default lockWith({
  async guard(work, cleanUp) {
    try {
      return work();
    } finally {
      await cleanUp();
    }
  },
});
