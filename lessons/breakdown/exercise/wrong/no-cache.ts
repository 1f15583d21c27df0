// Shares each query, but keeps nothing.
import type { Cache, CacheContext, Json } from "cachedrill";

export default function create({ db }: CacheContext): Cache {
  const flights = new Map<number, Promise<Json>>();

  return {
    get: (id) =>
      flights.getOrInsertComputed(id, () => db.find(id).finally(() => flights.delete(id))),
  };
}
