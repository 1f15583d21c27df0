import type { Clock } from "../backend.ts";
import { Blocking } from "./clients/blocking.ts";
import { PubSub } from "./clients/pubsub.ts";
import { type Follower, Replicas } from "./clients/replicas.ts";
import { resolveCommand } from "./commands/catalogue.ts";
import type { Config } from "./config.ts";
import type { MockDisk } from "./log/disk.ts";
import { loadFailure } from "./log/load.ts";
import { Persistence } from "./log/persistence.ts";
import { ReplicationLink, type Uplink } from "./log/replication.ts";
import { Stalls } from "./log/stalls.ts";
import type { Batch } from "./log/write-log.ts";
import type { Lua } from "./lua/lua.ts";
import { ScriptCache } from "./lua/script-cache.ts";
import { asReply } from "./protocol/errors.ts";
import { type Client, Session } from "./session.ts";
import { ActiveExpiry } from "./store/active-expiry.ts";
import { Store } from "./store/store.ts";

/** What the servers of one back end share. */
export interface Host {
  readonly clock: Clock;
  readonly random: () => number;
  readonly lua: Lua;
}

/** Where the replies to replayed writes go. */
const NOBODY: Client = { send() {}, resume() {}, hangUp() {} };

/** One life of a server's process, from its start until it is killed. */
export class Instance {
  readonly host: Host;
  /** A copy, since what CONFIG SET changes does not outlive the process. */
  readonly config: Config;
  readonly store: Store;
  readonly stalls: Stalls;
  readonly persistence: Persistence;
  readonly sessions = new Set<Session>();
  readonly blocking = new Blocking();
  readonly pubsub = new PubSub();
  readonly replicas: Replicas;
  readonly startedMs: number;
  readonly totals = { connections: 0, commands: 0 };
  lastClientId = 0;
  readonly scripts: ScriptCache;
  /** Set while this is a replica. */
  link: ReplicationLink | undefined;
  running = true;
  readonly #activeExpiry: ActiveExpiry;
  readonly #replayer: Session;

  /** `saved` is what the files on `disk` hold. */
  constructor(
    host: Host,
    config: Config,
    disk: MockDisk,
    saved: Batch,
    findReplicas: () => Follower[],
  ) {
    this.host = host;
    this.startedMs = host.clock.now();
    this.replicas = new Replicas(this, findReplicas);
    this.config = { ...config };
    this.store = new Store(host, this.config);
    this.scripts = new ScriptCache(host.lua);
    this.#activeExpiry = new ActiveExpiry(this.store);
    this.#replayer = new Session(this, NOBODY, 0);
    this.stalls = new Stalls(host.clock);
    this.#load(saved);
    this.persistence = new Persistence(this, disk);
    this.#scheduleTick();
  }

  /** Applies writes from a primary. */
  replay(batch: Batch): void {
    const { store } = this;
    const usualMode = store.expiryMode;
    store.expiryMode = "keep";
    for (const write of batch) this.#replayer.apply(write);
    store.expiryMode = usualMode;
    store.log.commit();
    this.blocking.wake();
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
    this.stalls.abandon();
    this.link?.close();
    for (const { client } of this.sessions) client.hangUp();
  }

  /** As in Redis, a write that fails is passed over, and an unknown command stops the start. */
  #load(saved: Batch): void {
    const { store } = this;
    store.expiryMode = "keep";
    try {
      for (const { db, request } of saved) {
        this.#replayer.db = store.databases[db]!;
        this.#replayer.run(resolveCommand(request), request);
      }
    } catch (thrown) {
      throw loadFailure(asReply(thrown).message);
    }
    store.expiryMode = "delete";
    this.totals.commands = 0;
  }

  #scheduleTick(): void {
    const { clock } = this.host;
    const hz = Number(this.config.hz);
    clock.at(clock.now() + 1000 / hz, () => {
      if (!this.running) return;
      this.#activeExpiry.cycle(hz);
      this.blocking.wake();
      this.persistence.tick();
      this.replicas.tick();
      this.#scheduleTick();
    });
  }
}
