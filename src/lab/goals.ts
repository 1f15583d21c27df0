export type Metrics = Readonly<Record<string, number>>;

/** A bound on one metric. The screen shows this very object, judged. */
export type Goal = { readonly id: string; readonly metric: string } & (
  | { readonly atMost: number }
  | { readonly atLeast: number }
);

export interface JudgedGoal {
  readonly id: string;
  readonly met: boolean;
  /** Null while there is nothing to measure, which does not meet the goal. */
  readonly value: number | null;
  readonly limit: number;
  readonly bound: "atMost" | "atLeast";
  readonly metric: string;
}

export function judge(goal: Goal, metrics: Metrics): JudgedGoal {
  const { id, metric } = goal;
  const value = metrics[metric] ?? null;
  const bound = "atMost" in goal ? "atMost" : "atLeast";
  const limit = "atMost" in goal ? goal.atMost : goal.atLeast;
  const met = value !== null && (bound === "atMost" ? value <= limit : value >= limit);
  return { id, met, value, limit, bound, metric };
}
