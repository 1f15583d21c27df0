import { type CacheSystem, type Json, type Lab, percent, product } from "cachedrill";

/** A write, and whatever it sets off, has this long to finish. */
export const SETTLE_MS = 2000;
const CENTS_A_CHANGE = 10;

/** Returns what changes an item's price through an app, and measures how those writes fare. */
export function priceChanger(lab: Lab, system: CacheSystem): (id: number) => Promise<void> {
  const { recorder } = lab;
  const writes = recorder.counter("writes");
  const acknowledged = recorder.counter("acknowledgedWrites");
  const changes = new Map<number, number>();
  let waitedMs = 0;
  let settled = 0;
  let saved = 0;
  recorder.counter("failedWrites");
  recorder.metric("savedPercent", () => percent(saved, settled));
  recorder.metric("writeMs", () =>
    acknowledged.value === 0 ? undefined : Math.round(waitedMs / acknowledged.value),
  );

  return async (id) => {
    // No price comes twice, so an answer tells which write it is from.
    const change = (changes.get(id) ?? 0) + 1;
    const row = (): Json => product(id, change * CENTS_A_CHANGE);
    const startMs = lab.now();
    changes.set(id, change);
    writes.value++;
    lab.at(startMs + SETTLE_MS, () => {
      settled++;
      if (system.database.table.stalenessMs(id, row(), startMs) !== undefined) saved++;
    });
    if (!(await system.updateRow(id, row()))) return;
    acknowledged.value++;
    waitedMs += lab.now() - startMs;
  };
}
