// Every holder passes the comparison.
import { lockWith } from "../parts.ts";

export default lockWith({
  token: () => "locked",
});
