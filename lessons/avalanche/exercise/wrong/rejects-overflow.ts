// What the limit turns away is an error, where it should be `degraded`.
import { shieldWith } from "../parts.ts";

export default shieldWith({
  onQueryError(_read, error) {
    throw error;
  },
});
