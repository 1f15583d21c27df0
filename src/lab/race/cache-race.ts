import { createApi } from "../create-api.ts";
import type { Cache, Json, VersionedDb, VersionedRow, WriteContext } from "../cache/contract.ts";
import type { Scenario, Scene } from "./scenario.ts";
import type { Stage } from "./stage.ts";

const ID = 1;
const CALLER = { address: "user" };
const TTL_SECONDS = 600;
const FEED = "C";

export interface CacheRace extends Pick<Scenario, "id" | "strategies"> {
  readonly cached: boolean;
  /** What clients A and B do: read the row, or write this value to it. */
  readonly clients: readonly [A: "read" | { write: string }, B: "read" | { write: string }];
}

/** A database of one row, whose change feed is a third client. */
class OneRow {
  row: VersionedRow = { id: ID, value: "old", version: 1 };
  consumer: ((change: VersionedRow) => Promise<unknown>) | undefined;
  readonly db: VersionedDb;
  readonly #stage: Stage;
  #delivered: Promise<void> | undefined;

  constructor(stage: Stage) {
    this.#stage = stage;
    const read = (): Promise<VersionedRow> =>
      stage.hold(
        `db.find(${ID})`,
        () => this.row,
        ({ value }) => JSON.stringify(value),
      );
    const write = (_id: number, value: Json): Promise<VersionedRow> =>
      stage.hold(
        `db.update(${ID}, ${JSON.stringify(value)})`,
        () => this.#commit(value),
        () => "OK",
      );
    const find = async (): Promise<Json> => (await read()).value;
    this.db = {
      find,
      findOnPrimary: find,
      findVersioned: read,
      update: (id, value) => write(id, value).then(() => {}),
      updateVersioned: write,
      ids: async () => [ID],
    };
  }

  #commit(value: Json): VersionedRow {
    const change = (this.row = { id: ID, value, version: this.row.version + 1 });
    const { consumer } = this;
    const earlier = this.#delivered;
    if (consumer) {
      this.#delivered = this.#stage.act(FEED, async () => {
        await earlier;
        await consumer(change);
      });
    }
    return change;
  }
}

async function setUp(stage: Stage, { cached, clients }: CacheRace): Promise<Scene> {
  await stage.startServers(1);
  const table = new OneRow(stage);

  async function boot(): Promise<{ cache: Cache; takesAll: boolean }> {
    const module = await stage.loadStrategy();
    const [redis] = await stage.connect();
    const context: WriteContext = {
      redis: redis!,
      db: table.db,
      ttlSeconds: TTL_SECONDS,
      hotIds: [],
      degraded: null,
      changes: { consume: (handler) => (table.consumer = handler) },
      // No call fails in a race, so nothing is ever owed a retry.
      retries: { consume() {}, async send() {} },
    };
    const cache = await stage.finish(createApi<Cache>(module, context, "get"));
    return { cache, takesAll: module.routeBy === "id" };
  }

  const first = await boot();
  const apps = [first.cache, first.takesAll ? first.cache : (await boot()).cache];
  if (cached) await stage.finish(first.cache.get(ID, CALLER));
  clients.forEach((client, index) => {
    const cache = apps[index]!;
    const update = cache.update?.bind(cache) ?? table.db.update.bind(table.db);
    const work = (): unknown =>
      client === "read" ? cache.get(ID, CALLER) : update(ID, client.write);
    void stage.act("AB"[index]!, work);
  });

  return {
    database: () => [`item ${ID} = ${JSON.stringify(table.row.value)}`],
    async judge() {
      const served = JSON.stringify(await stage.finish(first.cache.get(ID, CALLER))) ?? "undefined";
      const stored = JSON.stringify(table.row.value);
      const failed = served !== stored;
      return {
        failed,
        text: { id: failed ? "races.stale" : "races.fresh", values: { served, stored } },
      };
    },
  };
}

/** Two clients use one row. The race is lost if the cache is left stale. */
export function cacheRace(race: CacheRace): Scenario {
  return { id: race.id, strategies: race.strategies, setUp: (stage) => setUp(stage, race) };
}
