import { basename } from "node:path/posix";
import { type AofRecord, type Board, type BoardRow, SNAPSHOT_FILE } from "cachedrill";
import { isFlush } from "./repairs.ts";
import type { Shop } from "./shop.ts";

const RECORD_ROWS = 6;
const ROWS_BEFORE_FLUSH = 2;
const LONGEST_RECORD = 65;

function line(id: string, values?: Record<string, string | number>): BoardRow & { kind: "text" } {
  return { kind: "text", text: { id: `board.${id}`, values } };
}

const BLANK = line("record", { words: "" });

function recordRow(record: AofRecord): BoardRow {
  const text = record.words.join(" ");
  const words = text.length > LONGEST_RECORD ? `${text.slice(0, LONGEST_RECORD - 1)}…` : text;
  const name = { id: "board.byte", values: { offset: record.start } };
  if (isFlush(record)) return { ...line("culprit", { words }), name, tone: "bad" };
  return { ...line("record", { words }), name };
}

/** The end of the log or, once a flush has been pushed out of that, the records around it too. */
function recordRows(records: readonly AofRecord[]): BoardRow[] {
  const flush = records.findIndex(isFlush);
  const from = Math.max(0, flush - ROWS_BEFORE_FLUSH);
  if (flush < 0 || records.length - from <= RECORD_ROWS) {
    const tail = records.slice(-RECORD_ROWS).map(recordRow);
    return Array.from({ length: RECORD_ROWS }, (_, row) => tail[row] ?? BLANK);
  }
  const around = records.slice(from, from + RECORD_ROWS - 2);
  const count = records.length - from - around.length - 1;
  return [
    ...around.map(recordRow),
    { ...line("more", { count }), name: { id: "board.gap" } },
    recordRow(records.at(-1)!),
  ];
}

/** What there is on disk to rescue. With a deadline, the learner is offered the moves. */
export function logBoard(shop: Shop, deadlineSeconds: number | undefined): Board {
  const { ledger, log } = shop;
  const stock = line("stock", { acknowledged: ledger.acknowledged, lost: ledger.lost?.count ?? 0 });
  if (log.path === undefined) {
    const bytes = shop.sizeOf(SNAPSHOT_FILE);
    const files = line(bytes > 0 ? "onlySnapshot" : "noFiles", { bytes });
    return { kind: "board", title: { id: "board.files" }, rows: [files, stock] };
  }
  const moves: BoardRow =
    deadlineSeconds !== undefined && log.records.some(isFlush)
      ? { ...line("yourMove", { seconds: deadlineSeconds }), tone: "good" }
      : BLANK;
  return {
    kind: "board",
    title: { id: "board.tail", values: { file: basename(log.path) } },
    rows: [...recordRows(log.records), BLANK, stock, moves],
  };
}
