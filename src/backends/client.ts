import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { AbstractConnector, Redis, type RedisOptions } from "ioredis";
import type { Server } from "./backend.ts";

const RECONNECT_MS = 100;

type Reachable = Pick<Server, "dial" | "password" | "borrowed">;

/**
 * A real ioredis client for any back end. `locate` is asked at each reconnect, so the client
 * follows a failover.
 */
export function connect(locate: () => Reachable, options: RedisOptions = {}): Redis {
  class ServerConnector extends AbstractConnector {
    constructor() {
      super(RECONNECT_MS);
    }

    override async connect(): Promise<Socket> {
      const socket: Duplex = locate().dial();
      this.stream = socket as Socket;
      return this.stream;
    }
  }

  const redis = new Redis({
    protocol: 2,
    maintNotifications: "disabled",
    disableClientInfo: true,
    retryStrategy: () => RECONNECT_MS,
    password: locate().password,
    // The check is an INFO, which the user's server may deny.
    enableReadyCheck: !locate().borrowed,
    ...options,
    Connector: ServerConnector,
  });
  // Each failed command rejects by itself; without a listener ioredis also prints the error.
  redis.on("error", () => {});
  return redis;
}
