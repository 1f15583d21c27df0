import type { Duplex } from "node:stream";
import type { Server } from "../backend.ts";
import type { Follower } from "./clients/replicas.ts";
import type { Config } from "./config.ts";
import { type Host, Instance } from "./instance.ts";
import { fileMs } from "./log/costs.ts";
import { MockDisk } from "./log/disk.ts";
import { filesToLoad, readWrites } from "./log/load.ts";
import type { Uplink } from "./log/replication.ts";
import { Connection } from "./network/connection.ts";
import { MockSocket } from "./network/socket.ts";

/** An address and a disk, and the process that is running there, if any. */
export class MockServer implements Server {
  readonly disk: MockDisk;
  readonly #host: Host;
  readonly #config: Config;
  readonly #uplink: Uplink | undefined;
  readonly #replicas: MockServer[] = [];
  #latest: Instance | undefined;
  #loading: Promise<void> | undefined;

  constructor(host: Host, config: Config, primary: MockServer | undefined) {
    this.#host = host;
    this.#config = config;
    this.#uplink = primary && { findPrimary: () => primary.#instance, isDropping: false };
    if (primary) primary.#replicas.push(this);
    this.disk = new MockDisk(host.clock);
    this.#boot([]);
  }

  /** The process that is running now. */
  get #instance(): Instance | undefined {
    return this.#latest?.running ? this.#latest : undefined;
  }

  dial(): Duplex {
    const socket = new MockSocket(
      this.#host.clock,
      (client) =>
        this.#instance && new Connection(this.#instance, this.#instance.stalls.gate(client)),
    );
    return socket as unknown as Duplex;
  }

  async kill(): Promise<void> {
    this.#instance?.kill();
    this.#loading = undefined;
  }

  async restart(): Promise<void> {
    if (this.#instance) return;
    const paths = filesToLoad(this.disk, this.#config.appendonly === "yes");
    if (paths.length === 0) return this.#boot([]);
    const { clock } = this.#host;
    const bytes = paths.reduce((sum, path) => sum + this.disk.sizeOf(path), 0);
    const loading = (this.#loading ??= new Promise((resolve) =>
      clock.at(clock.now() + fileMs(bytes), resolve),
    ));
    await loading;
    // It may have been killed meanwhile, or started by another caller.
    if (this.#loading !== loading) return;
    this.#loading = undefined;
    this.#boot(paths);
  }

  dropReplication(): void {
    if (!this.#uplink) throw new Error("Only a replica has replication to drop");
    this.#uplink.isDropping = true;
  }

  #followers(): Follower[] {
    return this.#replicas.flatMap((server) => {
      const replica = server.#instance;
      return replica?.link?.isUp ? [{ replica, isDropping: server.#uplink!.isDropping }] : [];
    });
  }

  #boot(paths: readonly string[]): void {
    const saved = readWrites(this.disk, paths);
    this.#latest = new Instance(this.#host, this.#config, this.disk, saved, () =>
      this.#followers(),
    );
    if (this.#uplink) this.#latest.follow(this.#uplink);
  }
}
