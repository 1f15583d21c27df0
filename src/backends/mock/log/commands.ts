import type { Handlers } from "../commands/handler.ts";
import { lacks } from "../protocol/errors.ts";
import { OK } from "../protocol/reply.ts";

/** The commands of persistence and replication. */
export const logCommands: Handlers = {
  replicaof({ instance }, [host, port]) {
    if (`${host} ${port}`.toLowerCase() !== "no one") throw lacks("REPLICAOF with an address");
    instance.promote();
    return OK;
  },
};
