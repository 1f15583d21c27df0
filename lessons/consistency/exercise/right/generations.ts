// Never deletes. A write raises the row's generation, and a slow reader fills a key of the old one.
import type { Cache, CacheContext } from "cachedrill";
import { ConstantBackoff, handleAll, retry } from "cockatiel";

const insist = retry(handleAll, { maxAttempts: 50, backoff: new ConstantBackoff(100) });

export default function create({ redis, db }: CacheContext): Cache {
  return {
    async get(id) {
      const key = `rows/${id}@${await redis.hget("generations", String(id))}`;
      const packed = await redis.get(key);
      if (packed) return JSON.parse(Buffer.from(packed, "base64").toString());
      const row = await db.find(id);
      await redis.setex(key, 100, Buffer.from(JSON.stringify(row)).toString("base64"));
      return row;
    },
    async update(id, value) {
      await db.update(id, value);
      await insist.execute(() => redis.hincrby("generations", String(id), 1));
    },
  };
}
