// Says that a row does not exist, when the database is only busy.
import { shieldWith } from "../parts.ts";

export default shieldWith({
  onQueryError: () => null,
});
