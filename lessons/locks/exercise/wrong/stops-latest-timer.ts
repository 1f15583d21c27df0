// One variable holds the process's newest timer, so an earlier call that ends stops the wrong one.
import { LEASE_MS, lockWith } from "../parts.ts";

let timer: NodeJS.Timeout;

export default lockWith({
  watch(renew) {
    timer = setInterval(renew, LEASE_MS / 3);
    return () => clearInterval(timer);
  },
});
