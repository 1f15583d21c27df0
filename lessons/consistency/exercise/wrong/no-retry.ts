// Both deletes fail while the connection is down, and nobody tries again.
import { cacheWith } from "../parts.ts";

export default cacheWith({
  async update({ redis, db, id, key }, value) {
    const tryOnce = (): Promise<unknown> => redis.del(key).catch(() => {});
    await db.update(id, value);
    setTimeout(() => void tryOnce(), 600);
    await tryOnce();
  },
});
