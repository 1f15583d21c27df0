// setTimeout, where setInterval was meant.
import { LEASE_MS, lockWith } from "../parts.ts";

export default lockWith({
  watch(renew) {
    const timer = setTimeout(renew, LEASE_MS / 3);
    return () => clearTimeout(timer);
  },
});
