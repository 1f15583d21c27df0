import type { Deployment, Store, StoreContext } from "cachedrill";

// Nothing is written to disk. That is right for a cache that can be
// refilled, and wrong for the only copy of anything.
export const deployment: Deployment = {
  config: {
    appendonly: "no",
    save: "",
  },
};

export default function create(context: StoreContext): Store {
  const { redis, ttlSeconds } = context;

  return {
    // OK means that the value is in memory, and nowhere else.
    async save(key, value) {
      await redis.set(key, JSON.stringify(value), "EX", ttlSeconds);
    },
  };
}
