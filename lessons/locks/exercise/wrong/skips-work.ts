// Nothing overlaps when nothing runs.
import { lockWith } from "../parts.ts";

export default lockWith({
  guard: (_work, cleanUp) => cleanUp() as Promise<never>,
});
