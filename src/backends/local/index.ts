import { randomBytes } from "node:crypto";
import { UserError } from "../../text/message.ts";
import type { Backend, Server, ServerOptions } from "../backend.ts";
import { findFreePort } from "./address.ts";
import type { ServerSettings } from "./config-file.ts";
import { ServerFailure } from "./failure.ts";
import { findServer } from "./find-server.ts";
import { LossyProxy } from "./lossy-proxy.ts";
import { LocalServer } from "./server.ts";
import { createTempFolder, type TempFolder } from "./temp-folder.ts";

const PORT_ATTEMPTS = 5;

/** Throwaway Redis or Valkey processes, which end with this process at the latest. */
export async function createLocalBackend(): Promise<Backend> {
  const installed = await findServer();
  if (installed === undefined) throw new UserError("errors.noServer");
  return new LocalBackend(installed.program, await createTempFolder());
}

class LocalBackend implements Backend {
  readonly kind = "local";
  readonly #program: string;
  readonly #folder: TempFolder;
  /** One for all servers, so that a client can follow a failover. */
  readonly #password = randomBytes(24).toString("hex");
  readonly #servers: LocalServer[] = [];
  readonly #proxies: LossyProxy[] = [];

  constructor(program: string, folder: TempFolder) {
    this.#program = program;
    this.#folder = folder;
  }

  async start({ config = {}, replicaOf }: ServerOptions = {}): Promise<Server> {
    const primary = this.#servers.find((server) => server === replicaOf);
    if (primary !== replicaOf) throw new Error("The primary belongs to another back end");
    const uplink = primary && (await this.#openProxy(primary));
    const server = await this.#startOnFreePort({ config, password: this.#password, uplink });
    if (primary !== undefined) await server.syncedWith(primary);
    return server;
  }

  async close(): Promise<void> {
    for (const proxy of this.#proxies.splice(0)) proxy.close();
    await Promise.all([this.#folder.release(), ...this.#servers.map((server) => server.kill())]);
  }

  async #openProxy(target: LocalServer): Promise<LossyProxy> {
    const proxy = await LossyProxy.open(target.port);
    this.#proxies.push(proxy);
    return proxy;
  }

  async #startOnFreePort(settings: Omit<ServerSettings, "port">): Promise<LocalServer> {
    for (let attempt = 1; ; attempt++) {
      const port = await findFreePort();
      // The port of a killed server looks free, but it will be wanted back.
      if (this.#servers.some((server) => server.port === port)) continue;
      const server = new LocalServer(this.#program, this.#folder, { ...settings, port });
      this.#servers.push(server);
      try {
        await server.ready();
        return server;
      } catch (error) {
        const lostRace = error instanceof ServerFailure && error.portWasTaken;
        if (!lostRace || attempt >= PORT_ATTEMPTS) throw error;
      }
    }
  }
}
