import type { Deployment, Store, StoreContext } from "cachedrill";

// The log of aof-everysec, but a rewrite dumps memory as a compact
// RDB snapshot. Since Redis 5 this is what `appendonly yes` gives.
export const deployment: Deployment = {
  config: {
    appendonly: "yes",
    appendfsync: "everysec",
    "aof-use-rdb-preamble": "yes",
    save: "",
  },
};

export default function create(context: StoreContext): Store {
  const { redis, ttlSeconds } = context;

  return {
    // OK usually means that the disk will have it within a second.
    async save(key, value) {
      await redis.set(key, JSON.stringify(value), "EX", ttlSeconds);
    },
  };
}
