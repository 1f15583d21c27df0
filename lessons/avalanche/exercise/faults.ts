import { type CacheContext, defineTrial, type Outcome, percent, sendTraffic } from "cachedrill";
import { INSTANCES, Shop } from "./shop.ts";

const OUTAGE_MS = 3000;
// Slow queries reach the limit with little traffic, which keeps grading quick.
const SLOWDOWN_MS = 80;
const RECOVERY_MS = 15_000;
const TRICKLE_MS = 250;
const STORED_MS = 300;
const FALSY_VALUES = [0, false, ""];

interface Read {
  readonly id: number;
  readonly outcome: Outcome;
}

/** Sends the trial's traffic, each read for a row that nobody has asked for yet. */
async function readNewRows(shop: Shop): Promise<Read[]> {
  const reads: Promise<Read>[] = [];
  await sendTraffic(shop.lab, shop.lab.params.rps!, () => {
    const id = shop.rows.add();
    reads.push(shop.read(id).then((outcome) => ({ id, outcome })));
  });
  return Promise.all(reads);
}

/** One instance reads the row, and then none should need the database for it. */
async function checkCached(shop: Shop, goal: string, id: number): Promise<void> {
  const { lab, referee } = shop;
  const first = await shop.read(id);
  if (first.kind !== "answered") return referee.count("recovers", ...shop.fault, first.event);
  const loaded = referee.event("loaded", first.event.values, "plain");
  await lab.sleep(STORED_MS);
  shop.onQuery = (queried, app) => {
    if (queried !== id) return;
    referee.count(goal, ...shop.fault, loaded, referee.event("reloaded", { app, id: String(id) }));
  };
  for (const app of shop.system.apps.running) {
    const { kind, event } = await shop.read(id, app);
    if (kind !== "answered") referee.count("recovers", ...shop.fault, event);
  }
  shop.onQuery = () => {};
}

/** After light traffic, which lets a breaker close, the last rows turned away are asked for again. */
async function checkRecovery(shop: Shop, reads: readonly Read[]): Promise<void> {
  const { lab } = shop;
  const untilMs = lab.now() + RECOVERY_MS;
  while (lab.now() < untilMs) {
    void shop.read(shop.rows.add());
    await lab.sleep(TRICKLE_MS);
  }
  const refused = reads.filter(({ outcome }) => outcome.kind !== "answered").slice(-INSTANCES);
  for (const { id } of refused) await checkCached(shop, "recovers", id);
  for (let app = 0; app < INSTANCES; app++) await checkCached(shop, "recovers", shop.rows.add());
}

/** Holds back all that the client sends until `until`, as a stalled server or network would. */
function stall(redis: CacheContext["redis"], until: Promise<void>): void {
  function hold(): void {
    const { stream } = redis;
    const write = stream.write.bind(stream);
    stream.write = (data: string) => {
      void until.then(() => write(data));
      return true;
    };
  }
  hold();
  redis.on("connect", hold);
}

export const calm = defineTrial({
  id: "calm",
  params: { instances: INSTANCES, rps: 0, seconds: 0 },
  async run(lab, referee) {
    const shop = await Shop.open(lab, referee);
    await shop.read(shop.rows.add(null));
    await checkCached(shop, "recovers", shop.rows.add());
    if (referee.findings.has("recovers")) return;
    for (const value of FALSY_VALUES) await checkCached(shop, "falsy", shop.rows.add(value));
  },
});

export const outage = defineTrial({
  id: "outage",
  // The last second meets a Redis that is back, and empty.
  params: { instances: INSTANCES, rps: 400, seconds: 4 },
  async run(lab, referee) {
    const shop = await Shop.open(lab, referee);
    shop.slowdownMs = SLOWDOWN_MS;
    shop.announce("redisKilled");
    const killed = shop.fault;
    shop.system.redis.onReturn = () => shop.announce("redisBack");
    void shop.system.redis.outage(OUTAGE_MS);

    const reads = await readNewRows(shop);
    const during = reads.filter(({ outcome }) => outcome.askedMs < OUTAGE_MS);
    const unserved = during.filter(({ outcome }) => outcome.kind !== "answered");
    const served = percent(during.length - unserved.length, during.length)!;
    const examples = unserved.slice(-3).map(({ outcome }) => outcome.event);
    referee.measure("keeps-serving", served, ...killed, ...examples);
    shop.slowdownMs = 0;
    await checkRecovery(shop, reads);
  },
});

export const hang = defineTrial({
  id: "hang",
  params: { instances: INSTANCES, rps: 20, seconds: 5 },
  async run(lab, referee) {
    const shop = await Shop.open(lab, referee);
    const over = lab.sleep(lab.durationMs).then(() => shop.announce("redisBack"));
    shop.announce("redisHangs");
    for (const redis of shop.clients) stall(redis, over);
    await checkRecovery(shop, await readNewRows(shop));
  },
});

export const failingQueries = defineTrial({
  id: "failing-queries",
  params: { instances: INSTANCES, rps: 100, seconds: 1 },
  async run(lab, referee) {
    const shop = await Shop.open(lab, referee);
    shop.announce("queriesFail");
    shop.databaseFails = true;
    const reads = await readNewRows(shop);
    shop.databaseFails = false;
    shop.announce("queriesWork");
    await checkRecovery(shop, reads);
  },
});
