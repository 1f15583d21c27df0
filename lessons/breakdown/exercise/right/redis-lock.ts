// One query in all: a lock in Redis, with lower-case options and the row in a hash.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Cache, CacheContext, Json } from "cachedrill";

const RELEASE = `if redis.call("get", KEYS[1]) == ARGV[1] then redis.call("del", KEYS[1]) end`;

export default function create({ redis, db }: CacheContext): Cache {
  async function cached(id: number): Promise<{ row: Json } | undefined> {
    const text = await redis.hget(`product/${id}`, "json");
    return text === null ? undefined : { row: JSON.parse(text) };
  }

  async function rebuild(id: number): Promise<Json> {
    const row = await db.find(id);
    await redis
      .multi()
      .hset(`product/${id}`, "json", JSON.stringify(row))
      .expire(`product/${id}`, 120)
      .exec();
    return row;
  }

  return {
    async get(id) {
      const [lock, token] = [`product/${id}/lock`, randomUUID()];
      for (;;) {
        const hit = await cached(id);
        if (hit) return hit.row;
        if (await redis.call("set", lock, token, "nx", "px", 5000)) break;
        await sleep(25);
      }
      try {
        const hit = await cached(id);
        return hit ? hit.row : await rebuild(id);
      } finally {
        await redis.eval(RELEASE, 1, lock, token);
      }
    },
  };
}
