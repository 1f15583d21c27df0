// A write leaves a tombstone for a second, which SET NX cannot replace. A timer sends those owed.
import type { Cache, CacheContext } from "cachedrill";

const TOMBSTONE = "changing";
const owed = new Set<number>();

export default function create({ redis, db }: CacheContext): Cache {
  const bury = (id: number): Promise<unknown> =>
    redis.psetex(String(id), 1000, TOMBSTONE).then(
      () => owed.delete(id),
      () => owed.add(id),
    );
  return {
    async start() {
      setInterval(() => owed.forEach((id) => void bury(id)), 500);
    },
    async get(id) {
      const text = await redis.get(String(id));
      if (text !== null && text !== TOMBSTONE) return JSON.parse(text).row;
      const row = await db.find(id);
      redis.call("set", id, JSON.stringify({ row }), "nx", "ex", 30).catch(console.error);
      return row;
    },
    async update(id, value) {
      await db.update(id, value);
      await bury(id);
    },
  };
}
