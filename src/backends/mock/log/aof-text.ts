import type { AofRecord } from "../../data-files.ts";
import { encodeReply } from "../protocol/reply.ts";
import type { Batch, Write } from "./write-log.ts";

/** Turns writes into the text of one append-only file. */
export class AofEncoder {
  #selected: number | undefined;

  commands(writes: readonly Write[]): string {
    let text = "";
    for (const { db, request } of writes) {
      if (db !== this.#selected) text += encodeReply(["SELECT", `${(this.#selected = db)}`]);
      text += encodeReply(request);
    }
    return text;
  }

  /** Several writes go between MULTI and EXEC, so that a load applies all or none. */
  batch(batch: Batch): string {
    const text = this.commands(batch);
    return batch.length === 1 ? text : encodeReply(["MULTI"]) + text + encodeReply(["EXEC"]);
  }
}

/** The writes in a file's records, and where the last that is not in an open MULTI ends. */
export function decodeWrites(records: readonly AofRecord[]): { writes: Write[]; end: number } {
  const writes: Write[] = [];
  let whole = { count: 0, end: 0 };
  let db = 0;
  let inTransaction = false;
  for (const { words, end } of records) {
    const name = words[0]!.toLowerCase();
    if (name === "select") db = Number(words[1]);
    else if (name === "multi" || name === "exec") inTransaction = name === "multi";
    else writes.push({ db, request: words });
    if (!inTransaction) whole = { count: writes.length, end };
  }
  return { writes: writes.slice(0, whole.count), end: whole.end };
}
