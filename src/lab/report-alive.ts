import { real } from "./clock/real-time.ts";
import type { Lab } from "./lab.ts";

/** Await this between the steps of a long computation, or the run is taken for a hung one. */
export function reportAlive(lab: Lab): Promise<void> {
  return lab.equipment.clock.holdDuring(new Promise((resolve) => real.setTimeout(resolve)));
}
