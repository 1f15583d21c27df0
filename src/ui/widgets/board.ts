import type { Words } from "../../course/words.ts";
import type { Board, BoardRow, Span } from "../../lab/picture.ts";
import type { Snapshot } from "../../lab/protocol.ts";
import { printable } from "../../text/printable.ts";
import { dim, plain } from "../../text/style.ts";
import { fit, widest } from "../../text/width.ts";
import { box, inside } from "./box.ts";
import { type Cell, columnAt, eventFloor, paint, type TimeWindow, wholeRun } from "./chart.ts";
import { TONES } from "./marks.ts";

const METER_SHARE = 0.55;

function lane(spans: readonly Span[], window: TimeWindow, columns: number): string {
  const cells = Array.from({ length: columns }, (): Cell => [" ", plain]);
  for (const { fromMs, toMs, fill, tone, label = "" } of spans) {
    if (toMs < window.fromMs || fromMs > window.toMs) continue;
    const first = Math.max(0, columnAt(fromMs, window, columns));
    const last = columnAt(toMs, window, columns);
    const text = label.length <= last - first ? printable(label) : "";
    for (let column = first; column <= last; column++) {
      cells[column] = [text[column - first] ?? fill, TONES[tone]];
    }
  }
  return paint(cells);
}

function rowText(row: BoardRow, window: TimeWindow, words: Words, columns: number): string {
  if (row.kind === "lane") return lane(row.spans, window, columns);
  const text = words.tell(row.text);
  if (row.kind === "text") return row.tone ? TONES[row.tone](text) : text;
  const length = Math.round(columns * METER_SHARE);
  const filled = Math.round(Math.min(1, Math.max(0, row.fraction)) * length);
  return `${TONES[row.tone]("▇".repeat(filled))}${dim("·".repeat(length - filled))} ${text}`;
}

export function boardBox(board: Board, snapshot: Snapshot, words: Words, width: number): string[] {
  const { rows, window = wholeRun(snapshot) } = board;
  const size = { columns: width, rows: rows.length + 2 };
  const names = rows.map(({ name }) => (name ? words.tell(name) : ""));
  const gutter = widest(names) + 1;
  const columns = inside(size).columns - gutter;
  const lines = rows.map(
    (row, index) =>
      (row.name ? fit(names[index]!, gutter) : "") + rowText(row, window, words, columns),
  );
  const isTimeline = rows.some(({ kind }) => kind === "lane");
  const floor = isTimeline ? eventFloor(snapshot, window, gutter, columns) : undefined;
  return box(words.tell(board.title), lines, size, floor);
}
