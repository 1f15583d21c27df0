// The caller never learns that its work failed.
import { lockWith } from "../parts.ts";

export default lockWith({
  guard: (work, cleanUp) =>
    work()
      .catch(() => undefined as never)
      .finally(cleanUp),
});
