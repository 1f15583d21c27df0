import {
  type Ask,
  asker,
  CacheSystem,
  type Json,
  type Lab,
  type LabEvent,
  type Outcome,
  product,
  products,
  queryError,
  type Referee,
  type TrafficParam,
} from "cachedrill";

export const HOT_ID = 1;
export const QUIET_ID = 2;
export const COLD_IDS = [11, 12, 13];
export const FALSY_IDS = [21, 22, 23];
export const MISSING_ID = 99;
const FALSY_VALUES: Json[] = [0, false, ""];
const TTL_SECONDS = 30;
const REBUILD_MS = 390;
// A query this soon after the last one is for the same expiry, since no TTL is that short.
const SAME_EXPIRY_MS = 500;
const RECOVERY_MS = 1000;

/** A shop with one hot row, which watches every query and every answer. */
export class Shop {
  readonly system: CacheSystem;
  /** The next query for each of these rows throws. */
  readonly failing = new Set<number>();
  /** By row. */
  readonly failures = new Map<number, LabEvent>();
  onQuery: (id: number, query: LabEvent) => void = () => {};
  readonly #lab: Lab;
  readonly #referee: Referee;
  readonly #ask: Ask;
  readonly #changes = new Map<number, LabEvent>();
  /** Each app's queries for the hot row since it last expired. */
  readonly #rebuilds = new Map<number, { queries: LabEvent[]; running: number; untilMs: number }>();

  static async open(lab: Lab<TrafficParam>, referee: Referee): Promise<Shop> {
    const system = await CacheSystem.start(lab, {
      rows: [
        ...products(2, HOT_ID),
        ...COLD_IDS.map((id) => [id, product(id)] as const),
        ...FALSY_IDS.map((id, index) => [id, FALSY_VALUES[index]!] as const),
      ],
      warmIds: [HOT_ID, QUIET_ID],
      ttlSeconds: TTL_SECONDS,
      hotIds: [HOT_ID],
      slowRows: new Map([[HOT_ID, REBUILD_MS]]),
      charts: [],
    });
    return new Shop(lab, referee, system);
  }

  private constructor(lab: Lab, referee: Referee, system: CacheSystem) {
    this.#lab = lab;
    this.#referee = referee;
    this.system = system;
    this.#ask = asker(lab, system.database.table, referee);
    system.onRead = (id, read, app) => this.#query(id, read, app);
  }

  change(id: number): void {
    this.system.changeRow(id, product(id, 1));
    this.#changes.set(id, this.#referee.event("changed", { id }, "plain"));
  }

  /** Reads a row through each of these apps at the same moment, and judges the answers. */
  read(id: number, apps = this.system.apps.running): Promise<Outcome[]> {
    return Promise.all(apps.map(async (app) => this.#judge(id, await this.#ask(app, id))));
  }

  /** Two reads through every app. */
  burst(id: number): Promise<Outcome[]> {
    const { running } = this.system.apps;
    return this.read(id, [...running, ...running]);
  }

  #judge(id: number, outcome: Outcome): Outcome {
    const referee = this.#referee;
    const { kind, askedMs, staleMs } = outcome;
    const failure = this.failures.get(id);
    if (kind === "answered") {
      const change = this.#changes.get(id);
      if (change && staleMs > 0)
        referee.measure("freshness", staleMs / 1000, change, outcome.event);
    } else if (failure && askedMs >= failure.timeMs + RECOVERY_MS) {
      referee.count("failure", failure, outcome.event);
    } else if (!failure || kind === "wrong" || kind === "timedOut") {
      referee.count("right-values", ...(failure ? [failure] : []), outcome.event);
    }
    return outcome;
  }

  async #query(id: number, read: () => Promise<Json>, app: number): Promise<Json> {
    const query = this.#referee.event("queried", { id, app });
    this.onQuery(id, query);
    const fails = this.failing.delete(id);
    const row = await (id === HOT_ID ? this.#rebuild(read, app, query, fails) : read());
    if (!fails) return row;
    this.failures.set(id, this.#referee.event("queryThrew", { id, app }, "plain"));
    throw queryError();
  }

  async #rebuild(
    read: () => Promise<Json>,
    app: number,
    query: LabEvent,
    fails: boolean,
  ): Promise<Json> {
    const run = this.#rebuilds.getOrInsert(app, { queries: [], running: 0, untilMs: 0 });
    if (run.running === 0 && this.#lab.now() >= run.untilMs) run.queries = [];
    run.queries.push(query);
    this.#referee.measure("rebuilds", run.queries.length, ...run.queries);
    run.running++;
    try {
      return await read();
    } finally {
      run.running--;
      // A query that failed rebuilt nothing, so trying again is fair.
      run.untilMs = fails ? 0 : this.#lab.now() + SAME_EXPIRY_MS;
    }
  }
}
