// Three attempts with no wait between them all meet the same fault.
import { cacheWith } from "../parts.ts";

export default cacheWith({
  async update({ redis, db, id, key }, value) {
    const tryOnce = (): Promise<unknown> => redis.del(key);
    const tryThrice = (): Promise<unknown> =>
      tryOnce()
        .catch(tryOnce)
        .catch(tryOnce)
        .catch(() => {});
    await db.update(id, value);
    setTimeout(() => void tryThrice(), 600);
    await tryThrice();
  },
});
