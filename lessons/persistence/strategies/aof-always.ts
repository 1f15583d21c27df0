import type { Deployment, Store, StoreContext } from "cachedrill";

// Each write is appended to a log, and the log is synced to the disk
// before the reply. Writes that arrive together share one fsync.
export const deployment: Deployment = {
  config: {
    appendonly: "yes",
    appendfsync: "always",
    // Rewrite into plain commands. The default is "yes": see hybrid.
    "aof-use-rdb-preamble": "no",
    save: "",
  },
};

export default function create(context: StoreContext): Store {
  const { redis, ttlSeconds } = context;

  return {
    // OK means that the disk has reported the write as stored.
    async save(key, value) {
      await redis.set(key, JSON.stringify(value), "EX", ttlSeconds);
    },
  };
}
