import { error, syntaxError } from "../protocol/errors.ts";
import { toIndex } from "../protocol/integers.ts";
import { Bytes, MAX_STRING_BYTES } from "../store/bytes.ts";
import type { Database } from "../store/database.ts";
import { oneOf, stringSpan } from "./arguments.ts";
import type { Handlers } from "./handler.ts";
import { openBytes } from "./strings.ts";

const BAD_OFFSET = "bit offset is not an integer or out of range";

const OPERATORS = {
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  not: (_, b) => ~b,
} satisfies Record<string, (a: number, b: number) => number>;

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
    const unitBits = toUnitBits(args.at(3));
    const [start, end] = stringSpan(first, last, (bytes.length * 8) / unitBits);
    return countBits(bytes, start * unitBits, end * unitBits);
  },

  bitpos({ db }, args) {
    const bit = toIndex(args[1]);
    if (bit !== 0 && bit !== 1) throw error("The bit argument must be 1 or 0.");
    const bytes = readBytes(db, args[0]);
    if (!bytes) return bit === 1 ? -1 : 0;
    if (args.length > 5) throw syntaxError();
    const first = toIndex(args.at(2) ?? "0");
    const unitBits = toUnitBits(args.at(4));
    const length = (bytes.length * 8) / unitBits;
    // Unlike BITCOUNT, it takes two positions before the string as its start, in either order.
    const fromStart = (index: number): number => (index < 0 ? Math.max(length + index, 0) : index);
    const [start, end] = stringSpan(
      fromStart(first),
      fromStart(toIndex(args.at(3) ?? "-1")),
      length,
    );
    const found = findBit(bytes, bit, start * unitBits, end * unitBits);
    // With no end given, the string counts as followed by zeros.
    return found ?? (bit === 0 && args.length < 4 && start < end ? end * unitBits : -1);
  },

  bitop({ db }, [word, destination, ...keys]) {
    const operator = oneOf(word, ["and", "or", "xor", "not"]);
    if (operator === "not" && keys.length > 1) {
      throw error("BITOP NOT must be called with a single source key.");
    }
    const sources = keys.map((key) => readBytes(db, key) ?? new Bytes(""));
    const result = Buffer.alloc(sources.reduce((most, { length }) => Math.max(most, length), 0));
    if (operator === "and") result.fill(0xff);
    const apply = OPERATORS[operator];
    for (const source of sources) {
      for (let at = 0; at < result.length; at++) result[at] = apply(result[at]!, source.byteAt(at));
    }
    if (result.length === 0) db.delete(destination);
    else db.replace(destination, new Bytes(result.toString("latin1")));
    return result.length;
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

function toUnitBits(unit = "byte"): number {
  return oneOf(unit, ["byte", "bit"]) === "byte" ? 8 : 1;
}

function findBit(bytes: Bytes, bit: number, start: number, end: number): number | undefined {
  const without = bit === 1 ? 0 : 0xff;
  for (let offset = start; offset < end; offset++) {
    if (offset % 8 === 0 && bytes.byteAt(offset / 8) === without) offset += 7;
    else if (bytes.bitAt(offset) === bit) return offset;
  }
  return undefined;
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
