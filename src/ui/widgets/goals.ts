import type { Words } from "../../course/words.ts";
import type { JudgedGoal } from "../../lab/goals.ts";
import { formatMetric } from "../../text/numbers.ts";
import { bad, dim, plain } from "../../text/style.ts";
import { fit, spread, widest } from "../../text/width.ts";
import { mark, MARKS } from "./marks.ts";

export function limitText({ bound, limit, metric }: JudgedGoal): string {
  const sign = bound === "atLeast" ? "≥" : limit === 0 ? "=" : "≤";
  return `${sign} ${formatMetric(metric, limit)}`;
}

/** While a run goes on, a goal with nothing measured yet is open rather than missed. */
export function goalLines(
  goals: readonly JudgedGoal[],
  words: Words,
  columns: number,
  finished: boolean,
): string[] {
  const limitWidth = widest(goals.map(limitText));
  return goals.map((goal) => {
    const open = goal.value === null && !finished;
    const label = `${open ? MARKS.unchecked : mark(goal.met)} ${words.say(`metrics.${goal.metric}`)}`;
    const value = (goal.met || open ? plain : bad)(formatMetric(goal.metric, goal.value));
    return spread(label, `${value} ${dim(fit(limitText(goal), limitWidth))}`, columns);
  });
}
