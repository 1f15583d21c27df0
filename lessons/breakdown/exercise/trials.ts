import { below, defineTrial, type Lab, type TrafficParam } from "cachedrill";
import { COLD_IDS, FALSY_IDS, HOT_ID, MISSING_ID, QUIET_ID, Shop } from "./shop.ts";

const INSTANCES = 3;
// Longer than a rebuild, so that no verdict hangs on a read in the instant when one ends.
const BURST_EVERY_MS = 500;
const QUIET_READ_EVERY = 4;
const PAST_TWO_MINUTES = 126;
const REREAD_AFTER_MS = 300;
const SETTLED_MS = 4000;

function lasting(seconds: number): Record<TrafficParam, number> {
  return { seconds, instances: INSTANCES, rps: (2 * INSTANCES * 1000) / BURST_EVERY_MS };
}

/** Calls `send` at a steady beat until `isDone`, then waits for the last answers. */
async function keepAsking(
  lab: Lab,
  send: (beat: number) => Promise<unknown>,
  isDone: () => boolean,
): Promise<void> {
  const sent: Promise<unknown>[] = [];
  await lab.sleep(BURST_EVERY_MS * (0.25 + lab.random("beat")() / 2));
  while (!isDone()) {
    sent.push(send(sent.length));
    await lab.sleep(BURST_EVERY_MS);
  }
  await Promise.all(sent);
}

export const coldRows = defineTrial({
  id: "cold-rows",
  params: lasting(10),
  async run(lab, referee) {
    const shop = await Shop.open(lab, referee);
    const { running } = shop.system.apps;
    const first = running[below(running.length, lab.random("first app"))]!;
    const [failingId, ...ordinaryIds] = COLD_IDS as [number, ...number[]];
    const ids = [...ordinaryIds, ...FALSY_IDS];

    // All at once, so that an answer for one row can be handed to a caller of another.
    await Promise.all([...ids, MISSING_ID].map((id) => shop.read(id, [first])));
    const loaded = referee.event("loaded", { app: first.number, ids: ids.join(", ") }, "plain");
    await lab.sleep(REREAD_AFTER_MS);
    shop.onQuery = (id, query) => {
      if (ids.includes(id))
        referee.count(FALSY_IDS.includes(id) ? "falsy" : "shared", loaded, query);
    };
    await Promise.all([...ids, MISSING_ID].map((id) => shop.read(id)));
    shop.onQuery = () => {};

    shop.failing.add(failingId);
    await keepAsking(
      lab,
      () => shop.burst(failingId),
      () => lab.now() > lab.durationMs / 2,
    );
  },
});

export const expiry = defineTrial({
  id: "expiry",
  params: lasting(PAST_TWO_MINUTES),
  async run(lab, referee) {
    const shop = await Shop.open(lab, referee);
    // Just after they were cached, which is the worst moment for any TTL.
    shop.change(HOT_ID);
    shop.change(QUIET_ID);
    const readQuiet = (): Promise<unknown> => shop.read(QUIET_ID, [shop.system.apps.next()!]);
    await keepAsking(
      lab,
      (beat) => Promise.all([shop.burst(HOT_ID), beat % QUIET_READ_EVERY === 0 && readQuiet()]),
      () => lab.now() > lab.durationMs,
    );
  },
});

export const rebuildFails = defineTrial({
  id: "rebuild-fails",
  params: lasting(PAST_TWO_MINUTES),
  async run(lab, referee) {
    const shop = await Shop.open(lab, referee);
    shop.failing.add(HOT_ID);
    let changedMs = Infinity;
    let lastStaleMs = Infinity;

    async function send(): Promise<void> {
      // The change shows whether the hot row is ever rebuilt again.
      if (shop.failures.has(HOT_ID) && changedMs === Infinity) {
        shop.change(HOT_ID);
        changedMs = lastStaleMs = lab.now();
      }
      const outcomes = await shop.read(HOT_ID);
      if (changedMs < Infinity && outcomes.some(({ staleMs }) => staleMs > 0))
        lastStaleMs = lab.now();
    }

    await keepAsking(lab, send, () => {
      const sinceMs = changedMs === Infinity ? 0 : changedMs;
      return lab.now() > sinceMs + lab.durationMs || lab.now() > lastStaleMs + SETTLED_MS;
    });
  },
});
