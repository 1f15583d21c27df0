// One timer variable for the process, which a call for another name overwrites.
import { LEASE_MS, lockWith } from "../parts.ts";

let timer: NodeJS.Timeout;

export default lockWith({
  watch(renew) {
    clearInterval(timer);
    timer = setInterval(renew, LEASE_MS / 3);
    return () => clearInterval(timer);
  },
});
