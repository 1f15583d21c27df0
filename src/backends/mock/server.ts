import type { Duplex } from "node:stream";
import type { Server } from "../backend.ts";
import type { Config } from "./config.ts";
import { type Host, Instance } from "./instance.ts";
import { Disk } from "./log/disk.ts";
import type { Uplink } from "./log/replication.ts";
import { Connection } from "./network/connection.ts";
import { MockSocket } from "./network/socket.ts";

/** An address and a disk, and the process that is running there, if any. */
export class MockServer implements Server {
  readonly #host: Host;
  readonly #config: Config;
  readonly #uplink: Uplink | undefined;
  readonly #disk = new Disk();
  #instance: Instance | undefined;

  constructor(host: Host, config: Config, primary: MockServer | undefined) {
    this.#host = host;
    this.#config = config;
    this.#uplink = primary && { findPrimary: () => primary.#instance, isDropping: false };
    this.#boot();
  }

  dial(): Duplex {
    const socket = new MockSocket(
      this.#host.clock,
      (client) => this.#instance && new Connection(this.#instance, client),
    );
    return socket as unknown as Duplex;
  }

  async kill(): Promise<void> {
    this.#instance?.kill();
    this.#instance = undefined;
  }

  async restart(): Promise<void> {
    if (!this.#instance) this.#boot();
  }

  dropReplication(): void {
    if (!this.#uplink) throw new Error("Only a replica has replication to drop");
    this.#uplink.isDropping = true;
  }

  #boot(): void {
    const instance = new Instance(this.#host, this.#config);
    this.#disk.mount(instance);
    if (this.#uplink) instance.follow(this.#uplink);
    this.#instance = instance;
  }
}
