// The second delete can fail too.
import { cacheWith, remove } from "../parts.ts";

export default cacheWith({
  async update(row, value) {
    await row.db.update(row.id, value);
    await remove(row);
    setTimeout(() => void row.redis.del(row.key).catch(() => {}), 600);
  },
});
