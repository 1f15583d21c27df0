import type { Deployment, Store, StoreContext } from "cachedrill";

// Each write is appended to a log before the reply. Redis leaves it
// to the kernel to put that on the disk: about 30 s later on Linux.
export const deployment: Deployment = {
  config: {
    appendonly: "yes",
    appendfsync: "no",
    // Rewrite into plain commands. The default is "yes": see hybrid.
    "aof-use-rdb-preamble": "no",
    save: "",
  },
};

export default function create(context: StoreContext): Store {
  const { redis, ttlSeconds } = context;

  return {
    // OK means that the kernel has the write, in its page cache.
    async save(key, value) {
      await redis.set(key, JSON.stringify(value), "EX", ttlSeconds);
    },
  };
}
