import { LRUCache } from "lru-cache";
import type { Reference } from "cachedrill";

// A reference to measure against, computed without Redis: LRU that
// knows the exact order in which all its keys were last read.
export const computed = true;

export default function create(capacity: number): Reference {
  const cache = new LRUCache<number, true>({ max: capacity });

  return {
    keys: cache,
    read(id) {
      const hit = cache.get(id) !== undefined;
      if (!hit) cache.set(id, true);
      return hit;
    },
  };
}
