import type { Clock } from "../backend.ts";
import type { Config } from "./config.ts";
import { ReplicationLink, type Uplink } from "./log/replication.ts";
import type { Batch } from "./log/write-log.ts";
import type { Lua } from "./lua/lua.ts";
import type { Script } from "./lua/script-run.ts";
import type { Peer } from "./network/socket.ts";
import { Session } from "./session.ts";
import { ActiveExpiry } from "./store/active-expiry.ts";
import { Store } from "./store/store.ts";

/** What the servers of one back end share. */
export interface Host {
  readonly clock: Clock;
  readonly random: () => number;
  readonly lua: Lua;
}

/** One life of a server's process, from its start until it is killed. */
export class Instance {
  readonly host: Host;
  /** A copy, since what CONFIG SET changes does not outlive the process. */
  readonly config: Config;
  readonly store: Store;
  readonly connections = new Set<Peer>();
  /** By SHA-1. */
  readonly scripts = new Map<string, Script>();
  /** Set while this is a replica. */
  link: ReplicationLink | undefined;
  running = true;
  readonly #activeExpiry: ActiveExpiry;
  readonly #replayer: Session;

  constructor(host: Host, config: Config) {
    this.host = host;
    this.config = { ...config };
    this.store = new Store(host, this.config);
    this.#activeExpiry = new ActiveExpiry(this.store);
    this.#replayer = new Session(this);
    this.#scheduleTick();
  }

  /** Applies writes from the disk or from a primary. */
  replay(batch: Batch): void {
    const { store } = this;
    const usualMode = store.expiryMode;
    store.expiryMode = "keep";
    for (const write of batch) this.#replayer.apply(write);
    store.expiryMode = usualMode;
    store.log.commit();
  }

  follow(uplink: Uplink): void {
    this.store.expiryMode = "hide";
    this.link = new ReplicationLink(this, uplink);
  }

  promote(): void {
    this.link?.close();
    this.link = undefined;
    this.store.expiryMode = "delete";
  }

  kill(): void {
    this.running = false;
    this.link?.close();
    for (const connection of this.connections) connection.hangUp();
  }

  #scheduleTick(): void {
    const { clock } = this.host;
    const hz = Number(this.config.hz);
    clock.at(clock.now() + 1000 / hz, () => {
      if (!this.running) return;
      this.#activeExpiry.cycle(hz);
      this.#scheduleTick();
    });
  }
}
