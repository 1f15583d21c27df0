// Stores "try again soon" as if it were the row.
import { RIGHT, shieldWith } from "../parts.ts";

export default shieldWith({
  onQueryError(read) {
    void RIGHT.store(read, JSON.stringify(read.degraded), 60_000);
    return read.degraded;
  },
});
