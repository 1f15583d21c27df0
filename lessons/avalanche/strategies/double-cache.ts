import type { Cache, CacheContext, Json } from "cachedrill";

const REFRESHES_AT_ONCE = 3; // For each instance.

export default function create(context: CacheContext): Cache {
  const { redis, db, ttlSeconds } = context;
  const refreshing = new Set<number>();

  async function rebuild(id: number): Promise<Json> {
    const row = await db.find(id);
    const text = JSON.stringify(row);
    const backupSeconds = Math.round(
      ttlSeconds * 100 * (1 + Math.random()),
    );
    await Promise.all([
      redis.set(`shop:item:${id}`, text, "EX", ttlSeconds),
      redis.set(`shop:item-backup:${id}`, text, "EX", backupSeconds),
    ]);
    return row;
  }

  // The limit is what protects the database. The backup is what
  // lets us skip a refresh without failing anyone.
  function refreshIfFree(id: number): void {
    if (refreshing.size >= REFRESHES_AT_ONCE || refreshing.has(id))
      return;
    refreshing.add(id);
    rebuild(id)
      .catch(console.error)
      .finally(() => refreshing.delete(id));
  }

  return {
    async get(id) {
      const cached = await redis.get(`shop:item:${id}`);
      if (cached !== null) return JSON.parse(cached);

      const backup = await redis.get(`shop:item-backup:${id}`);
      if (backup === null) return rebuild(id);
      refreshIfFree(id);
      return JSON.parse(backup);
    },
  };
}
