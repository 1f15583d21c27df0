// Leases, as in "Scaling Memcache at Facebook": a reader may store only if no write came since its
// miss. The client's offline queue carries a delete across a lost connection.
import type { Cache, CacheContext } from "cachedrill";

export const clientOptions = { enableOfflineQueue: true, maxRetriesPerRequest: null };

const FILL = `
  if redis.call("hexists", KEYS[1], ARGV[1]) == 0 then return end
  redis.call("hset", KEYS[1], "row", ARGV[2])`;

export default function create({ redis, db }: CacheContext): Cache {
  return {
    async get(id) {
      const [key, lease] = [`item.${id}`, crypto.randomUUID()];
      const [text] = await redis.hmget(key, "row");
      if (text) return JSON.parse(text);
      await redis.multi().hset(key, lease, 1).pexpire(key, 45_000).exec();
      const row = await db.find(id);
      await redis.eval(FILL, 1, key, lease, JSON.stringify(row));
      return row;
    },
    update: (id, value) => db.update(id, value).then(() => void redis.unlink(`item.${id}`)),
  };
}
