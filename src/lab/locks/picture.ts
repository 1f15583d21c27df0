import type { Lab } from "../lab.ts";
import type { BoardRow, Picture, Span } from "../picture.ts";
import type { Outcome, Stock } from "./stock.ts";
import type { Activity, Stretch, Timeline } from "./timeline.ts";

// Shorter than this is the ordinary gap between two holders.
const VISIBLY_STUCK_MS = 500;
// Shorter than this is one call to Redis, which should not fill a column.
const ROUND_TRIP_MS = 5;
// About what a lane has on the smallest screen.
const FEWEST_COLUMNS = 66;

/** Least important first, since a column shows the last one drawn. */
type Looks<What> = readonly (readonly [What, Pick<Span, "fill" | "tone">])[];

const OUTCOME_LOOKS: Looks<Outcome> = [
  ["sold", { fill: "$", tone: "good" }],
  ["refused", { fill: "r", tone: "plain" }],
  ["oversold", { fill: "!", tone: "bad" }],
];

const ACTIVITY_LOOKS: Looks<Activity> = [
  ["waiting", { fill: "·", tone: "plain" }],
  ["blocked", { fill: "?", tone: "bad" }],
  ["selling", { fill: "▇", tone: "good" }],
  ["dead", { fill: "†", tone: "bad" }],
  ["paused", { fill: "z", tone: "plain" }],
  ["overlapping", { fill: "X", tone: "bad" }],
];

/** A hold stops a column short, or each handover would share one and look like an overlap. */
function spansOf(stretches: readonly Stretch<Activity>[], columnMs: number): Span[] {
  return ACTIVITY_LOOKS.flatMap(([activity, look]) =>
    stretches
      .filter(({ what, fromMs, toMs }) => what === activity && toMs - fromMs >= ROUND_TRIP_MS)
      .map(({ fromMs, toMs }) => ({
        fromMs,
        toMs: activity === "selling" ? Math.max(fromMs, toMs - columnMs) : toMs,
        ...look,
      })),
  );
}

function salesLane({ outcomes }: Stock): BoardRow {
  const spans = OUTCOME_LOOKS.flatMap(([wanted, look]) =>
    outcomes
      .filter(({ outcome }) => outcome === wanted)
      .map(({ timeMs }) => ({ fromMs: timeMs, toMs: timeMs, ...look })),
  );
  return { kind: "lane", name: { id: "timeline.sales" }, spans };
}

function stuckLane(timeline: Timeline): BoardRow {
  const spans = timeline
    .stuck()
    .filter(({ fromMs, toMs }) => toMs - fromMs >= VISIBLY_STUCK_MS)
    .map(({ fromMs, toMs }): Span => {
      const label = `${((toMs - fromMs) / 1000).toFixed(1)}s`;
      return { fromMs, toMs, fill: "─", tone: "bad", label };
    });
  return { kind: "lane", name: { id: "timeline.stuck" }, spans };
}

/** A lane for each worker, with overlaps marked, above the stock that they sell. */
export function lockPicture(lab: Lab, timeline: Timeline, stock: Stock): Picture {
  const { left, total } = stock;
  const sold = lab.recorder.counter("sold").value;
  const oversold = lab.recorder.counter("oversold").value;
  const rows: BoardRow[] = [
    ...timeline.lanes().map(({ worker, stretches }): BoardRow => ({
      kind: "lane",
      name: { id: "timeline.worker", values: { worker } },
      spans: spansOf(stretches, lab.durationMs / FEWEST_COLUMNS),
    })),
    stuckLane(timeline),
    salesLane(stock),
    {
      kind: "meter",
      name: { id: "timeline.stock" },
      fraction: left / total,
      text: { id: "timeline.left", values: { left, total, sold } },
      tone: oversold > 0 ? "bad" : "good",
    },
    { kind: "text", text: { id: "timeline.workerLegend" } },
    { kind: "text", text: { id: "timeline.salesLegend" } },
  ];
  return [
    { kind: "board", title: { id: "timeline.title" }, rows },
    { kind: "chart", series: "holders", limit: 1 },
    { kind: "chart", series: "stockLeft" },
  ];
}
