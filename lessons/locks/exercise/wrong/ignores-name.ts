// One key for every name.
import { lockWith } from "../parts.ts";

export default lockWith({
  key: () => "lock",
});
