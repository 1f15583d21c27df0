import type { Words } from "../../course/words.ts";
import type { Move, Position } from "../../lab/race/protocol.ts";
import { printable } from "../../text/printable.ts";
import { accent, bad, dim, good, keyword, plain, type Style } from "../../text/style.ts";
import { fit } from "../../text/width.ts";
import { hang, wrapSpans } from "../../text/wrap.ts";
import { beside, box } from "./box.ts";

const NAME_COLUMNS = 9;
const DATABASE_COLUMNS = 20;
const COLOURS: Readonly<Record<string, Style>> = { A: accent, B: keyword, C: good, X: bad };

/** A step made, with its reply, or a move on offer. */
export function moveLines(
  lead: string,
  move: Move & { reply?: string },
  words: Words,
  columns: number,
): string[] {
  const colour = COLOURS[move.who]!;
  const name = colour(fit(`${move.who} ${words.say(`who.${move.who}`)}`, NAME_COLUMNS));
  const spans = [
    { text: words.tell(move.text), style: colour },
    { text: move.reply === undefined ? "" : ` → ${printable(move.reply)}`, style: plain },
  ];
  return hang(`${lead} ${name}`, wrapSpans(spans, columns - NAME_COLUMNS - 4));
}

export function stepLines({ steps }: Position, words: Words, columns: number): string[] {
  return steps.flatMap((step, index) =>
    moveLines(dim(String(index + 1).padStart(3)), step, words, columns),
  );
}

/** Both stores, side by side. */
export function storeLines({ database, redis }: Position, words: Words, columns: number): string[] {
  const rows = Math.max(2, database.length, redis.length) + 2;
  const keys = redis.length > 0 ? redis.map(printable) : [dim(words.say("races.empty"))];
  return beside(
    box(words.say("races.database"), database.map(printable), { columns: DATABASE_COLUMNS, rows }),
    box(words.say("races.redis"), keys, { columns: columns - DATABASE_COLUMNS, rows }),
  );
}
