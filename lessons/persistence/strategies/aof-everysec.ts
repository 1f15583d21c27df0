import type { Deployment, Store, StoreContext } from "cachedrill";

// Each write is appended to a log before the reply, and another
// thread syncs the log to the disk once a second.
export const deployment: Deployment = {
  config: {
    appendonly: "yes",
    appendfsync: "everysec",
    // Rewrite into plain commands. The default is "yes": see hybrid.
    "aof-use-rdb-preamble": "no",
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
