import {
  type App,
  type Ask,
  asker,
  below,
  type Cache,
  CacheSystem,
  describeError,
  type Json,
  type Lab,
  type LabEvent,
  type Outcome,
  product,
  queryError,
  type Referee,
  type TrafficParam,
} from "cachedrill";

const ROWS = 100;
const TTL_SECONDS = 30;
const WRITE_DEADLINE_MS = 2000;
const FALSY_VALUES: Json[] = [0, false, ""];
/** Each stretch of this many ids holds one row, so a range check cannot tell which ids exist. */
const STRETCH = 1000;
export const LARGEST_ID = ROWS * STRETCH;

/** A shop with scattered ids and an empty cache. */
export class Shop {
  readonly system: CacheSystem;
  /** The falsy rows come first. */
  readonly ids: readonly number[];
  /** The next query for each of these rows throws. */
  readonly failing = new Set<number>();
  /** With no id, the query is `db.ids()`. */
  onQuery: (query: LabEvent, id?: number) => void = () => {};
  readonly #lab: Lab;
  readonly #referee: Referee;
  readonly #ask: Ask;
  #callers = 0;

  static async open(lab: Lab<TrafficParam>, referee: Referee): Promise<Shop> {
    const random = lab.random("rows");
    let shop: Shop | undefined;
    const system = await CacheSystem.start(lab, {
      rows: Array.from({ length: ROWS }, (_, nth) => {
        const id = 1 + nth * STRETCH + below(STRETCH, random);
        return [id, FALSY_VALUES[nth] ?? product(id)] as const;
      }),
      warmIds: [],
      ttlSeconds: TTL_SECONDS,
      charts: [],
      extend(context, { number }) {
        function ids(): Promise<number[]> {
          shop?.onQuery(referee.event("listed", { app: number }));
          return context.db.ids();
        }
        return { ...context, db: { ...context.db, ids } };
      },
    });
    return (shop = new Shop(lab, referee, system));
  }

  private constructor(lab: Lab, referee: Referee, system: CacheSystem) {
    this.#lab = lab;
    this.#referee = referee;
    this.system = system;
    this.ids = system.database.table.ids();
    this.#ask = asker(lab, system.database.table, referee);
    system.onRead = async (id, read, app) => {
      this.onQuery(referee.event("queried", { id: String(id), app }), id);
      const row = await read();
      if (this.failing.delete(id)) throw queryError();
      return row;
    };
  }

  /** Reads a row through an app, from a new address, with no judgement. */
  ask(id: number, app = this.system.apps.next()!): Promise<Outcome> {
    return this.#ask(app, id, `user-${++this.#callers}`);
  }

  /** As `ask`, and counts anything but one of the row's values against a goal. */
  async read(
    id: number,
    app?: App<Cache>,
    goal = "right-values",
    ...causes: LabEvent[]
  ): Promise<Outcome> {
    const outcome = await this.ask(id, app);
    if (outcome.kind !== "answered") this.#referee.count(goal, ...causes, outcome.event);
    return outcome;
  }

  /** Reads a row through every app at once. */
  readOnAll(id: number, goal?: string, ...causes: LabEvent[]): Promise<Outcome[]> {
    return Promise.all(this.system.apps.running.map((app) => this.read(id, app, goal, ...causes)));
  }

  /** Writes a row through the next app. A write that never happened is a wrong value. */
  async write(id: number, value: Json): Promise<LabEvent> {
    const { api, number } = this.system.apps.next()!;
    const { database } = this.system;
    const values = { id: String(id), app: number };
    const before = database.table.rowAt(id, Infinity).version;
    const failure = await Promise.race([
      Promise.try(() => (api.update ? api.update(id, value) : database.update(id, value))).then(
        () => undefined,
        (error: unknown) => ({ error: describeError(error) }),
      ),
      this.#lab.sleep(WRITE_DEADLINE_MS),
    ]);
    if (failure) {
      this.#referee.count(
        "right-values",
        this.#referee.event("writeThrew", { ...values, ...failure }),
      );
    } else if (database.table.rowAt(id, Infinity).version === before) {
      this.#referee.count("right-values", this.#referee.event("writeLost", values));
    }
    return this.#referee.event("wrote", values, "plain");
  }

  /** A source of ids inside the valid range that have no row, and never come twice. */
  unusedIds(): () => number {
    const random = this.#lab.random("unused ids");
    const used = new Set(this.ids);
    return () => {
      let id: number;
      do id = 1 + below(LARGEST_ID, random);
      while (used.has(id));
      used.add(id);
      return id;
    };
  }
}
