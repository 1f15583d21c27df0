// One promise for every id: a caller gets another row.
import type { Cache, CacheContext, Json } from "cachedrill";

export default function create({ redis, db }: CacheContext): Cache {
  let flight: Promise<Json> | undefined;

  async function load(id: number): Promise<Json> {
    const row = await db.find(id);
    await redis.set(`item:${id}`, JSON.stringify(row), "EX", 30);
    return row;
  }

  return {
    async get(id) {
      const cached = await redis.get(`item:${id}`);
      if (cached !== null) return JSON.parse(cached);
      return (flight ??= load(id).finally(() => (flight = undefined)));
    },
  };
}
