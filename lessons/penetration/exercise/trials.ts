import {
  type App,
  type Cache,
  defineTrial,
  type Lab,
  type LabEvent,
  product,
  type Referee,
} from "cachedrill";
import { LARGEST_ID, Shop } from "./shop.ts";

const PARAMS = { seconds: 1, instances: 3, rps: 200 };
const LISTED_IDS = 40;
const REPEATED_REQUESTS = 1200;
const RANDOM_REQUESTS = 600;
const SAMPLE_ROWS = 6;
const REREAD_AFTER_MS = 300;
const WRITES = 4;

/** Sends requests for no row, and measures how many cost a query. */
async function flood(
  lab: Lab<"rps">,
  referee: Referee,
  shop: Shop,
  goal: string,
  ids: readonly number[],
): Promise<void> {
  const queries: LabEvent[] = [];
  shop.onQuery = (query, id) => {
    if (id === undefined || !shop.ids.includes(id)) queries.push(query);
  };
  const reads: Promise<unknown>[] = [];
  for (const id of ids) {
    reads.push(shop.read(id));
    await lab.sleep(1000 / lab.params.rps);
  }
  await Promise.all(reads);
  // The same id again and again says more than the first few ids.
  const repeats = queries.filter(({ values }) => values?.id === queries.at(-1)?.values?.id);
  const proof = (repeats.length > 1 ? repeats : queries).slice(-3);
  referee.measure(goal, (100 * queries.length) / ids.length, ...proof);
}

export const attack = defineTrial({
  id: "attack",
  params: PARAMS,
  async run(lab, referee) {
    const shop = await Shop.open(lab, referee);
    const unusedId = shop.unusedIds();
    // Half could be real. The rest are negative, or far too large.
    const bogusId = (_: unknown, nth: number): number =>
      unusedId() * (nth % 4 === 0 ? -1 : 1) + (nth % 4 === 1 ? 10_000 * LARGEST_ID : 0);
    const listed = Array.from({ length: LISTED_IDS }, bogusId);
    const repeated = Array.from(
      { length: REPEATED_REQUESTS },
      (_, nth) => listed[nth % LISTED_IDS]!,
    );
    await flood(lab, referee, shop, "repeated-ids", repeated);

    const redis = lab.equipment.connect(() => lab.primary!);
    const before = await redis.dbsize();
    await flood(lab, referee, shop, "random-ids", Array.from({ length: RANDOM_REQUESTS }, bogusId));
    const after = await redis.dbsize();
    const grew = referee.event("grew", { before, after, requests: RANDOM_REQUESTS });
    referee.measure("memory", Math.max(0, after - before), grew);
  },
});

export const newRows = defineTrial({
  id: "new-rows",
  params: PARAMS,
  async run(lab, referee) {
    const shop = await Shop.open(lab, referee);
    const unusedId = shop.unusedIds();

    /** Reads until every app has the new value, or well past the goal's limit. */
    async function follow(
      goal: string,
      id: number,
      cause: LabEvent,
      limitMs: number,
    ): Promise<void> {
      const everyMs = Math.min(1000, limitMs / 4);
      const untilMs = cause.timeMs + limitMs + 4 * everyMs;
      const { running } = shop.system.apps;
      // The writer goes last, or its own read could put the row in Redis for the others.
      const isWriter = ({ number }: App<Cache>): number => Number(number === cause.values?.app);
      await lab.sleep(everyMs);
      for (const app of running.toSorted((a, b) => isWriter(a) - isWriter(b))) {
        for (;;) {
          const outcome = await shop.read(id, app);
          if (outcome.staleMs === 0) break;
          referee.measure(goal, outcome.staleMs / 1000, cause, outcome.event);
          if (lab.now() > untilMs) return;
          await lab.sleep(everyMs);
        }
      }
    }

    // Each row is read just before it changes, so that any cache holds its old value, or its null.
    const imports = [shop.ids.at(-1)!, unusedId(), LARGEST_ID + 1].map(async (id) => {
      await shop.readOnAll(id);
      shop.system.changeRow(id, product(id, 1));
      await follow("imports", id, referee.event("imported", { id: String(id) }, "plain"), 120_000);
    });
    await Promise.all(imports);

    const random = lab.random("writes");
    for (let nth = 0; nth < WRITES; nth++) {
      await lab.sleep(2000 * random());
      const id = nth === 0 ? shop.ids.at(-2)! : unusedId();
      await shop.readOnAll(id);
      await follow("writes", id, await shop.write(id, product(id, 1)), 1000);
    }
  },
});

export const faults = defineTrial({
  id: "faults",
  params: PARAMS,
  async run(lab, referee) {
    const shop = await Shop.open(lab, referee);
    const sample = shop.ids.slice(0, SAMPLE_ROWS);
    await Promise.all(sample.map((id) => shop.read(id)));
    const loaded = referee.event("loaded", { ids: sample.join(", ") }, "plain");
    await lab.sleep(REREAD_AFTER_MS);
    shop.onQuery = (query, id) => {
      if (sample.includes(id!)) referee.count("cached", loaded, query);
    };
    await Promise.all(sample.map((id) => shop.readOnAll(id)));
    shop.onQuery = () => {};

    const failingId = shop.ids[SAMPLE_ROWS]!;
    shop.failing.add(failingId);
    const first = await shop.ask(failingId);
    shop.failing.clear();
    const threw = referee.event("queryThrew", { id: String(failingId) }, "plain");
    if (first.kind === "wrong") referee.count("right-values", threw, first.event);
    await lab.sleep(1000);
    await shop.readOnAll(failingId, "right-values", threw);

    const redis = lab.equipment.connect(() => lab.primary!);
    const unusedId = shop.unusedIds();
    const unread = shop.ids.slice(SAMPLE_ROWS + 1);
    // A read may rebuild the filter. A write that comes before any may leave it with one id.
    for (const isReadFirst of [true, false]) {
      await redis.flushall();
      const lost = referee.event("lost", {}, "plain");
      if (isReadFirst) await shop.readOnAll(unread.pop()!, "data-loss", lost);
      const newId = unusedId();
      const wrote = await shop.write(newId, product(newId));
      await shop.readOnAll(unread.pop()!, "data-loss", lost, wrote);
      // A rebuild still under way would mend the next loss by luck.
      await lab.sleep(REREAD_AFTER_MS);
    }
  },
});
