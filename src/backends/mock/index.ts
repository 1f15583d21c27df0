import type { Backend, Clock } from "../backend.ts";
import { parseConfig } from "./config.ts";
import type { Host } from "./instance.ts";
import { Lua } from "./lua/lua.ts";
import { MockServer } from "./server.ts";

/** Redis servers inside this process. They take time only from `clock`, and chance from `random`. */
export async function createMockBackend(clock: Clock, random: () => number): Promise<Backend> {
  const host: Host = { clock, random, lua: await Lua.load() };
  const servers: MockServer[] = [];
  return {
    kind: "mock",

    async start({ config, replicaOf } = {}) {
      const primary = servers.find((server) => server === replicaOf);
      if (replicaOf && !primary)
        throw new Error("A replica's primary must be on its own back end.");
      const server = new MockServer(host, parseConfig(config), primary);
      servers.push(server);
      return server;
    },

    async close() {
      await Promise.all(servers.splice(0).map((server) => server.kill()));
    },
  };
}
