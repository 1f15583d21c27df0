// Readers see a value that the database then refuses.
import { cacheWith, RIGHT } from "../parts.ts";

export default cacheWith({
  async update(row, value) {
    await RIGHT.store(row, value);
    await RIGHT.update(row, value);
  },
});
