// Leaves the release to the lease.
import { lockWith } from "../parts.ts";

export default lockWith({
  release: async () => {},
});
