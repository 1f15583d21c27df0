import { error } from "../protocol/errors.ts";
import { addDecimals, toDecimal } from "../protocol/floats.ts";
import { addInt64, toIndex, toInt64 } from "../protocol/integers.ts";
import { type Int64, OK } from "../protocol/reply.ts";
import { Bytes } from "../store/bytes.ts";
import type { Database } from "../store/database.ts";
import { stringEncoding, textEncoding } from "../store/memory.ts";
import { asString, asText, isString } from "../store/value.ts";
import { pairs, stringSpan } from "./arguments.ts";
import type { Handler, Handlers } from "./handler.ts";

const getrange: Handler = ({ db }, [key, first, last]) => {
  const from = toIndex(first);
  const to = toIndex(last);
  const value = asString(db.read(key)) ?? "";
  return value.slice(...stringSpan(from, to, value.length));
};

export const stringCommands: Handlers = {
  get: ({ db }, args) => asText(db.read(args[0])) ?? null,

  mget: ({ db }, keys) =>
    keys.map((key) => {
      const value = db.read(key);
      return value !== undefined && isString(value) ? value.slice() : null;
    }),

  getdel({ db }, [key]) {
    const value = asText(db.read(key)) ?? null;
    db.delete(key);
    return value;
  },

  getset({ db }, [key, value]) {
    const previous = asText(db.read(key)) ?? null;
    db.replace(key, value);
    return previous;
  },

  setnx: ({ db }, [key, value]) => setIfAllNew(db, [[key, value]]),
  msetnx: ({ db }, args) => setIfAllNew(db, pairs(args, "msetnx")),

  mset({ db }, args) {
    for (const [key, value] of pairs(args, "mset")) db.replace(key, value);
    return OK;
  },

  strlen: ({ db }, [key]) => asString(db.read(key))?.length ?? 0,
  getrange,
  substr: getrange,

  append({ db }, [key, suffix]) {
    const current = asString(db.find(key));
    if (current !== undefined) return overwrite(db, key, current.length, suffix);
    db.update(key, suffix);
    return suffix.length;
  },

  setrange({ db }, [key, position, text]) {
    const offset = toIndex(position);
    if (offset < 0) throw error("offset is out of range");
    const current = asString(db.find(key));
    return text === "" ? (current?.length ?? 0) : overwrite(db, key, offset, text);
  },

  incr: ({ db }, [key]) => increment(db, key, 1),
  decr: ({ db }, [key]) => increment(db, key, -1),
  incrby: ({ db }, [key, amount]) => increment(db, key, toInt64(amount)),

  decrby({ db }, [key, text]) {
    const amount = toInt64(text);
    if (amount === -(2n ** 63n)) throw error("decrement would overflow");
    return increment(db, key, -amount);
  },

  incrbyfloat({ db }, [key, amount]) {
    const sum = addDecimals(toDecimal(asText(db.find(key)) ?? "0"), toDecimal(amount));
    // Redis keeps this sum as text, even when it is whole.
    db.update(key, new Bytes(sum, textEncoding(sum)));
    return sum;
  },
};

/** The key's string in a form that can be edited. Pass it to `update` if it changes. */
export function openBytes(db: Database, key: string): Bytes {
  const entry = db.entry(key);
  const value = asString(entry?.value) ?? "";
  if (typeof value !== "string") return value;
  const bytes = new Bytes(value, entry ? stringEncoding(value) : "raw");
  // Kept even by a reader, so that a bitmap loaded with SET is copied only once.
  if (entry) entry.value = bytes;
  return bytes;
}

function overwrite(db: Database, key: string, offset: number, text: string): number {
  const bytes = openBytes(db, key);
  bytes.write(offset, text);
  db.update(key, bytes);
  return bytes.length;
}

function setIfAllNew(db: Database, entries: readonly [string, string][]): number {
  if (entries.some(([key]) => db.use(key))) return 0;
  for (const [key, value] of entries) db.update(key, value);
  return 1;
}

function increment(db: Database, key: string, amount: Int64): Int64 {
  const sum = addInt64(toInt64(asText(db.find(key)) ?? "0"), amount);
  db.update(key, `${sum}`);
  return sum;
}
