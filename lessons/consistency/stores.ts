import {
  Broker,
  type CacheContext,
  type Json,
  type Lab,
  type Random,
  type StartingApp,
  type VersionedRow,
  type WriteContext,
} from "cachedrill";

/** On top of its query, a write waits this long on average for its locks and its log. */
const COMMIT_MS = 30;
const BROKER_MS = 50;

export interface Writer extends StartingApp {
  readonly id: number;
  readonly redis: CacheContext["redis"];
}

/** What goes wrong in an experiment. */
export interface Hazards {
  readonly replicaLagMs?: number;
  /** How long the app takes to hear a read's answer, which was settled when the query ended. */
  readonly readReplyMs?: () => number;
  /** Stands between an app and its write, to fail it or to hold up what follows. */
  readonly onWrite?: (commit: () => Promise<VersionedRow>, writer: Writer) => Promise<VersionedRow>;
  /** Gives each message of the change feed its own delay, so that one can overtake another. */
  readonly shuffleMs?: () => number;
}

/** What lies behind the cache: a database with versions and a replica, its log, and a queue. */
export class Stores {
  onCommit: (row: VersionedRow) => void = () => {};
  readonly #lab: Lab;
  readonly #hazards: Hazards;
  readonly #random: Random;
  readonly #changes: Broker<VersionedRow>;
  readonly #retries: Broker<number>;

  constructor(lab: Lab, hazards: Hazards) {
    const { shuffleMs } = hazards;
    const delayMs = (): number => BROKER_MS;
    this.#lab = lab;
    this.#hazards = hazards;
    this.#random = lab.random("commits");
    this.#changes = new Broker(
      lab,
      shuffleMs ? { delayMs: shuffleMs } : { delayMs, partitionOf: ({ id }) => id },
    );
    this.#retries = new Broker(lab, { delayMs });
  }

  contextFor(base: CacheContext, app: StartingApp): WriteContext {
    const { replicaLagMs = 0, onWrite = (commit) => commit() } = this.#hazards;
    const read = (id: number, lagMs: number): Promise<VersionedRow> =>
      app.whileAlive(() => this.#read(app, id, lagMs));
    const write = (id: number, value: Json): Promise<VersionedRow> =>
      app.whileAlive(() =>
        onWrite(() => this.#commit(app, id, value), { ...app, id, redis: base.redis }),
      );
    return {
      ...base,
      db: {
        ...base.db,
        find: async (id) => (await read(id, replicaLagMs)).value,
        findOnPrimary: async (id) => (await read(id, 0)).value,
        findVersioned: (id) => read(id, replicaLagMs),
        async update(id, value) {
          await write(id, value);
        },
        updateVersioned: write,
      },
      changes: this.#changes.feedFor(app),
      retries: {
        ...this.#retries.feedFor(app),
        send: (id) => app.whileAlive(async () => this.#retries.publish(id)),
      },
    };
  }

  async #read({ system }: StartingApp, id: number, lagMs: number): Promise<VersionedRow> {
    const lab = this.#lab;
    const { readReplyMs } = this.#hazards;
    lab.recorder.counter("dbReads").value++;
    const row = await system.database.run((table) => table.rowAt(id, lab.now() - lagMs));
    if (lab.begun && readReplyMs) await lab.sleep(readReplyMs());
    return row;
  }

  async #commit({ system }: StartingApp, id: number, value: Json): Promise<VersionedRow> {
    const lab = this.#lab;
    await lab.sleep(COMMIT_MS * (0.5 + this.#random()));
    return system.database.run((table) => {
      table.write(id, value, lab.now());
      const row = table.rowAt(id, Infinity);
      this.#changes.publish(row);
      this.onCommit(row);
      return row;
    });
  }
}
