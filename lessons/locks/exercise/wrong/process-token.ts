// Two calls in one process share a token.
import { lockWith } from "../parts.ts";

const TOKEN = crypto.randomUUID();

export default lockWith({
  token: () => TOKEN,
});
