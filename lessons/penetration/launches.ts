import { below, type CacheSystem, type Lab, product } from "cachedrill";
import { ROWS } from "./shop.ts";

const LAUNCH_EVERY_MS = 1000;
const CURIOUS_SHARE = 0.05;
const RECENT_LAUNCHES = 20;

/**
 * Adds a product each second, some through the app and some by an import that it never hears of.
 * Returns what sends a few customers to the latest products, and to the one about to appear.
 */
export function launchNewRows(
  lab: Lab<"importPercent">,
  system: CacheSystem,
): (id: number) => number {
  const random = lab.random("launches");
  let launched = 0;
  let imported = 0;

  lab.every(LAUNCH_EVERY_MS, () => {
    const id = ROWS + ++launched;
    if (imported * 100 < launched * lab.params.importPercent) {
      if (imported++ === 0) lab.event("imported", "plain", { id: String(id) });
      system.changeRow(id, product(id));
    } else {
      void system.updateRow(id, product(id));
    }
  });

  return (id) =>
    random() < CURIOUS_SHARE ? ROWS + launched + 1 - below(RECENT_LAUNCHES + 1, random) : id;
}
