import { error, syntaxError } from "../protocol/errors.ts";
import { toIndex } from "../protocol/integers.ts";
import { type Bytes, MAX_STRING_BYTES } from "../store/bytes.ts";
import type { Database } from "../store/database.ts";
import { oneOf, stringSpan } from "./arguments.ts";
import type { Handlers } from "./handler.ts";
import { openBytes } from "./strings.ts";

const BAD_OFFSET = "bit offset is not an integer or out of range";

export const bitmapCommands: Handlers = {
  setbit({ db }, [key, position, bit]) {
    const offset = toBitOffset(position);
    if (bit !== "0" && bit !== "1") throw error("bit is not an integer or out of range");
    db.use(key);
    const bytes = openBytes(db, key);
    const grew = bytes.growTo((offset >>> 3) + 1);
    const previous = bytes.bitAt(offset);
    bytes.setBit(offset, Number(bit));
    if (grew || previous !== Number(bit)) db.update(key, bytes);
    return previous;
  },

  getbit({ db }, [key, position]) {
    const offset = toBitOffset(position);
    return readBytes(db, key)?.bitAt(offset) ?? 0;
  },

  bitcount({ db }, args) {
    const bytes = readBytes(db, args[0]);
    if (!bytes) return 0;
    if (args.length === 2 || args.length > 4) throw syntaxError();
    const first = toIndex(args.at(1) ?? "0");
    const last = toIndex(args.at(2) ?? "-1");
    if (first < 0 && last < 0 && first > last) return 0;
    const unitBits = oneOf(args.at(3) ?? "byte", ["byte", "bit"]) === "byte" ? 8 : 1;
    const [start, end] = stringSpan(first, last, (bytes.length * 8) / unitBits);
    return countBits(bytes, start * unitBits, end * unitBits);
  },
};

export function toBitOffset(text: string, unitBits = 1): number {
  const offset = toIndex(text, BAD_OFFSET) * unitBits;
  if (offset < 0 || offset >= MAX_STRING_BYTES * 8) throw error(BAD_OFFSET);
  return offset;
}

export function readBytes(db: Database, key: string): Bytes | undefined {
  return db.readEntry(key) && openBytes(db, key);
}

function countBits(bytes: Bytes, start: number, end: number): number {
  let count = 0;
  for (let offset = start; offset < end;) {
    if (offset % 8 !== 0 || offset + 8 > end) {
      count += bytes.bitAt(offset++);
      continue;
    }
    for (let byte = bytes.byteAt(offset / 8); byte !== 0; byte &= byte - 1) count++;
    offset += 8;
  }
  return count;
}
