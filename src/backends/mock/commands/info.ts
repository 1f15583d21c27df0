import type { Instance } from "../instance.ts";
import { persistenceInfo, replicationInfo } from "../log/info.ts";
import { lacks } from "../protocol/errors.ts";
import type { Handlers } from "./handler.ts";

export type InfoSection = (instance: Instance) => Record<string, string | number>;

const SECTIONS: Record<string, InfoSection> = {
  Server: ({ config }) => ({ redis_version: "7.0.15", redis_mode: "standalone", hz: config.hz }),
  Clients: ({ connections }) => ({ connected_clients: connections.size }),
  Memory: ({ store, config }) => ({
    used_memory: store.usedMemory,
    maxmemory: config.maxmemory,
    maxmemory_policy: config["maxmemory-policy"],
  }),
  Persistence: persistenceInfo,
  Stats: ({ store: { stats } }) => ({
    expired_keys: stats.expiredKeys,
    evicted_keys: stats.evictedKeys,
    keyspace_hits: stats.hits,
    keyspace_misses: stats.misses,
  }),
  Replication: replicationInfo,
  Keyspace: ({ store }) =>
    Object.fromEntries(
      store.databases
        .filter((db) => db.entries.size > 0)
        .map((db) => [`db${db.index}`, `keys=${db.entries.size},expires=${db.volatile.size}`]),
    ),
};

const EVERY_SECTION = new Set(["default", "all", "everything"]);
const UNMODELLED = /^(?:cpu|modules|cluster|commandstats|errorstats|latencystats)$/;

export const infoCommands: Handlers = {
  info({ instance }, args) {
    const asked = args.map((name) => name.toLowerCase());
    const unmodelled = asked.find((name) => UNMODELLED.test(name));
    if (unmodelled) throw lacks(`INFO ${unmodelled}`);
    const wantsAll = asked.length === 0 || asked.some((name) => EVERY_SECTION.has(name));
    return Object.entries(SECTIONS)
      .filter(([title]) => wantsAll || asked.includes(title.toLowerCase()))
      .map(([title, read]) => {
        const lines = Object.entries(read(instance)).map(([name, value]) => `${name}:${value}\r\n`);
        return `# ${title}\r\n${lines.join("")}`;
      })
      .join("\r\n");
  },
};
