// The database is safe when nobody is served.
import { shieldWith } from "../parts.ts";

export default shieldWith({
  query: () => Promise.reject(new Error("busy")),
});
