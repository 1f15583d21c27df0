// The attempts span less than the fault, which can begin as late as the second delete.
import { ConstantBackoff, handleAll, retry } from "cockatiel";
import { cacheWith } from "../parts.ts";

const briefly = retry(handleAll, { maxAttempts: 3, backoff: new ConstantBackoff(250) });

export default cacheWith({
  async update({ redis, db, id, key }, value) {
    const remove = (): Promise<unknown> => briefly.execute(() => redis.del(key)).catch(() => {});
    await db.update(id, value);
    setTimeout(() => void remove(), 1200);
    await remove();
  },
});
