import type { BoardRow, CacheSystem, Lab, Picture, Span } from "cachedrill";
import { type Entry, isStale, type Ledger } from "./ledger.ts";

const LANES = 6;
const CHARTS = ["staleKeys", "stalePerSecond", "dbQueriesPerSecond", "p99Ms"];

function priceOf(row: unknown): string {
  const cents = (row as { cents?: unknown } | null | undefined)?.cents;
  return (typeof cents === "number" ? (cents / 100).toFixed(2) : "?").padStart(6);
}

function spansOf(entry: Entry, nowMs: number): Span[] {
  const { windows, committedMs } = entry;
  const spans: Span[] = [{ fromMs: 0, toMs: nowMs, fill: "─", tone: "good" }];
  if (committedMs !== undefined) {
    spans.push({ fromMs: committedMs, toMs: committedMs, fill: "┼", tone: "plain" });
  }
  for (const window of windows) {
    const open = isStale(entry) && window === windows.at(-1);
    const fill = window.uncommitted ? "!" : open ? "▇" : "░";
    spans.push({ fromMs: window.fromMs, toMs: open ? nowMs : window.toMs, fill, tone: "bad" });
  }
  return spans;
}

/** The item that was stale for longest, out of each run of items that went on sale together. */
function worstOf(entries: readonly Entry[], nowMs: number): Entry[] {
  const staleMs = (entry: Entry): number =>
    spansOf(entry, nowMs).reduce(
      (sum, { tone, fromMs, toMs }) => sum + (tone === "bad" ? toMs - fromMs : 0),
      0,
    );
  const groups = Map.groupBy(entries, (_, index) => Math.floor((index * LANES) / entries.length));
  return [...groups.values()].map((group) =>
    group.reduce((worst, entry) => (staleMs(entry) > staleMs(worst) ? entry : worst)),
  );
}

/** Each lane has an item's price in both stores, and the times when they differed. */
export function salePicture(lab: Lab, system: CacheSystem, ledger: Ledger, sales: number): Picture {
  const nowMs = Math.min(lab.now(), lab.durationMs);
  const lanes = worstOf(ledger.entries.slice(0, sales), nowMs).map((entry): BoardRow => {
    const values = {
      id: String(entry.id).padStart(4),
      stored: priceOf(system.database.table.read(entry.id)),
      sign: isStale(entry) ? "≠" : " ",
      cached: priceOf(entry.latest?.value),
    };
    return { kind: "lane", name: { id: "board.item", values }, spans: spansOf(entry, nowMs) };
  });
  const { staleKeys } = ledger;
  const { writes = 0, staleAnswers = 0, throughputPerSecond = 0 } = lab.recorder.metrics();
  const totals = { staleKeys, writes, staleAnswers, throughput: Math.round(throughputPerSecond) };
  return [
    {
      kind: "board",
      title: { id: "board.title" },
      rows: [
        { kind: "text", name: { id: "board.heading" }, text: { id: "board.legend" } },
        ...lanes,
        {
          kind: "text",
          text: { id: "board.totals", values: totals },
          tone: staleKeys > 0 ? "bad" : "plain",
        },
      ],
    },
    ...CHARTS.map((series) => ({ kind: "chart", series }) as const),
  ];
}
