// Throws when the lock is busy, where it should wait for its turn.
import { lockWith } from "../parts.ts";

export default lockWith({
  async wait(attempt) {
    if (!(await attempt())) throw new Error("busy");
  },
});
