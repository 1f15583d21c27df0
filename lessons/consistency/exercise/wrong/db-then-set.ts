// NX stops slow readers, but two writers can still store in the wrong order.
import { cacheWith, insist, RIGHT } from "../parts.ts";

export default cacheWith({
  store: ({ redis, key }, value) => redis.set(key, JSON.stringify(value), "EX", 60, "NX"),
  async update(row, value) {
    await row.db.update(row.id, value);
    await insist(() => RIGHT.store(row, value));
  },
});
