import { below, defineTrial, type LabEvent, product } from "cachedrill";
import { INSTANCES, Shop } from "./shop.ts";

const ROWS = 60;
const SECOND_MS = 1000;
// Long enough for a copy in any one instance to show itself.
const ALL_FRESH_FOR_MS = 4000;

export const massExpiry = defineTrial({
  id: "mass-expiry",
  params: { instances: INSTANCES, rps: ROWS, seconds: 126 },
  async run(lab, referee) {
    const shop = await Shop.open(lab, referee);
    const { running } = shop.system.apps;
    const ids = Array.from({ length: ROWS }, () => shop.rows.add());
    const changes = new Map<number, LabEvent>();
    const reloads: LabEvent[] = [];
    const random = lab.random("apps to ask");
    let lastStaleMs = 0;

    shop.onQuery = (id, app) => {
      if (!changes.has(id)) return;
      const reload = referee.event("reloaded", { app, id });
      reloads.push(reload);
      while (reloads[0]!.timeMs <= reload.timeMs - SECOND_MS) reloads.shift();
      referee.measure("spread", reloads.length, ...reloads.slice(0, 3), reload);
    };

    async function read(id: number): Promise<void> {
      const change = changes.get(id);
      // One instance loads them all, as a warm-up job would.
      const outcome = await shop.read(id, running[change ? below(INSTANCES, random) : 0]);
      const isAnswered = outcome.kind === "answered";
      if (change && isAnswered && outcome.staleMs === 0) return;
      lastStaleMs = lab.now();
      if (change) {
        referee.measure(
          "fresh",
          Math.round(outcome.askedMs - change.timeMs) / 1000,
          change,
          outcome.event,
        );
      } else if (isAnswered && !changes.has(id)) {
        // Just after it was cached, which is the worst moment for any TTL.
        shop.system.changeRow(id, product(id, 1));
        changes.set(id, referee.event("changed", { id }, "plain"));
      }
    }

    for (
      let turn = 0;
      lab.now() < Math.min(lab.durationMs, lastStaleMs + ALL_FRESH_FOR_MS);
      turn++
    ) {
      void read(ids[turn % ROWS]!);
      await lab.sleep(SECOND_MS / ROWS);
    }
  },
});
