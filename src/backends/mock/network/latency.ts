import type { Clock } from "../../backend.ts";

const ONE_WAY_MS = 0.1;

/** Every hop takes the same time, so whatever is sent first arrives first. */
export function afterLatency(clock: Clock, arrive: () => void): void {
  clock.at(clock.now() + ONE_WAY_MS, arrive);
}
