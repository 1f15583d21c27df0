// The lease ends while the work goes on.
import { lockWith } from "../parts.ts";

export default lockWith({
  renew: async () => {},
});
