// No jitter: an old copy is served while refreshes go to the database at a fixed pace.
import type { Cache, CacheContext, Json } from "cachedrill";
import {
  bulkhead,
  circuitBreaker,
  ConsecutiveBreaker,
  handleAll,
  timeout,
  TimeoutStrategy,
  wrap,
} from "cockatiel";

const guarded = wrap(
  circuitBreaker(handleAll, { breaker: new ConsecutiveBreaker(3), halfOpenAfter: 1000 }),
  timeout(250, TimeoutStrategy.Aggressive),
);
const pool = bulkhead(3, 10);
let nextRefreshAt = 0;

export default function create({ redis, db, degraded }: CacheContext): Cache {
  async function reload(id: number): Promise<Json> {
    const row = await pool.execute(() => db.find(id));
    const entry = JSON.stringify([Date.now() + 30_000, row]);
    guarded.execute(() => redis.setex(`copy ${id}`, 3600, entry)).catch(() => {});
    return row;
  }

  return {
    async get(id) {
      const entry = await guarded.execute(() => redis.get(`copy ${id}`)).catch(() => null);
      if (!entry) return reload(id).catch(() => degraded);
      const [freshUntil, row] = JSON.parse(entry) as [number, Json];
      if (Date.now() > Math.max(freshUntil, nextRefreshAt)) {
        nextRefreshAt = Date.now() + 300;
        reload(id).catch(() => {});
      }
      return row;
    },
  };
}
