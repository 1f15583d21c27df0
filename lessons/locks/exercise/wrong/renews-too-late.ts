// The first renewal comes when the lease has just ended.
import { LEASE_MS, lockWith } from "../parts.ts";

export default lockWith({
  watch(renew) {
    const timer = setInterval(renew, LEASE_MS + 1);
    return () => clearInterval(timer);
  },
});
