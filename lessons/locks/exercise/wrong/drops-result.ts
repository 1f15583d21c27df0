// Forgets to return what the work returned.
import { lockWith } from "../parts.ts";

export default lockWith({
  async guard(work, cleanUp) {
    await work().finally(cleanUp);
    return undefined as never;
  },
});
