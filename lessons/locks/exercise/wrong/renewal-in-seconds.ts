// The first lease is right, and the renewal makes it eight hours.
import { ifMine, LEASE_MS, lockWith } from "../parts.ts";

export default lockWith({
  renew: (claim) => ifMine(claim, "EXPIRE", LEASE_MS),
});
