// Work that throws skips the clean-up.
import { lockWith } from "../parts.ts";

export default lockWith({
  async guard(work, cleanUp) {
    const result = await work();
    await cleanUp();
    return result;
  },
});
