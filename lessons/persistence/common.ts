import type { Goal } from "cachedrill";

export const NOTHING_LOST: Goal = { id: "lost", metric: "lostWrites", atMost: 0 };
/** A strategy cannot win by acknowledging nothing. */
export const CARTS_SAVED: Goal = { id: "saved", metric: "savedPercent", atLeast: 75 };

export const STRATEGIES = [
  "none",
  "rdb",
  "aof-no",
  "aof-everysec",
  "aof-always",
  "hybrid",
] as const;

type Strategy = (typeof STRATEGIES)[number];

/** Every strategy, with an experiment's own mistake first. */
export function startingWith(mistake: Strategy): [Strategy, ...Strategy[]] {
  return [mistake, ...STRATEGIES.filter((id) => id !== mistake)];
}
