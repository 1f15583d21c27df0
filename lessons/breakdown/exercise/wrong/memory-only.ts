// Never touches Redis, so each instance loads every row for itself.
import type { Cache, CacheContext, Json } from "cachedrill";

export default function create({ db }: CacheContext): Cache {
  const rows = new Map<number, Promise<Json>>();

  return {
    get: (id) =>
      rows.getOrInsertComputed(id, () => {
        const row = db.find(id);
        const forget = (): boolean => rows.delete(id);
        row.then(() => setTimeout(forget, 30_000), forget);
        return row;
      }),
  };
}
