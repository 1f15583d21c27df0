import type { Deployment, Store, StoreContext } from "cachedrill";

// A forked child dumps all of memory to dump.rdb, once enough
// seconds have passed and enough keys have changed.
export const deployment: Deployment = {
  config: {
    appendonly: "no",
    // After 5 s and 1 change, so that a short run sees it happen.
    // The default is "3600 1 300 100 60 10000": a minute at best.
    save: "5 1",
  },
};

export default function create(context: StoreContext): Store {
  const { redis, ttlSeconds } = context;

  return {
    // OK means that the value will be in the next snapshot.
    async save(key, value) {
      await redis.set(key, JSON.stringify(value), "EX", ttlSeconds);
    },
  };
}
