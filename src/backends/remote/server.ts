import type { Duplex } from "node:stream";
import type { Server, ServerOptions } from "../backend.ts";
import { needsLocal } from "./failure.ts";

/** A server that is not ours: we may talk to it, and do nothing else. */
export function borrowedServer(dial: () => Duplex): Server {
  return {
    dial,
    borrowed: true,
    disk: { list: needsLocal, read: needsLocal, write: needsLocal, dropUnsynced: needsLocal },
    kill: needsLocal,
    restart: needsLocal,
    dropReplication: needsLocal,
  };
}

/** There is one server, and it is as its owner set it up. */
export function requirePlainStart(options: ServerOptions = {}, started: boolean): void {
  if (started || options.config || options.replicaOf) needsLocal();
}
