import { error, lacks, syntaxError, wrongArity } from "../protocol/errors.ts";
import { toCount, toIndex } from "../protocol/integers.ts";
import { NULL_ARRAY, OK } from "../protocol/reply.ts";
import type { Database } from "../store/database.ts";
import { type End, List } from "../store/list.ts";
import { oneOf, Options, parseRange } from "./arguments.ts";
import type { Handler, Handlers } from "./handler.ts";

const ENDS = ["left", "right"] as const;

export const listCommands: Handlers = {
  lpush: push("left", { create: true }),
  rpush: push("right", { create: true }),
  lpushx: push("left", { create: false }),
  rpushx: push("right", { create: false }),
  lpop: pop("left", "lpop"),
  rpop: pop("right", "rpop"),
  rpoplpush: ({ db }, [from, to]) => move(db, from, to, "right", "left"),
  lmove: ({ db }, [from, to, take, put]) => move(db, from, to, oneOf(take, ENDS), oneOf(put, ENDS)),
  llen: ({ db }, [key]) => db.readAs(key, List).size,

  lindex({ db }, [key, index]) {
    const list = db.readAs(key, List);
    if (list.size === 0) return null;
    const position = locate(list, index);
    return position === undefined ? null : list.at(position)!;
  },

  lrange({ db }, [key, first, last]) {
    const range = parseRange(first, last);
    const list = db.readAs(key, List);
    return list.slice(...range(list.size));
  },

  lset({ db }, [key, index, item]) {
    const list = db.open(key, List);
    if (list.size === 0) throw error("no such key");
    const position = locate(list, index);
    if (position === undefined) throw error("index out of range");
    list.splice(position, position + 1, [item]);
    db.update(key, list);
    return OK;
  },

  ltrim({ db }, [key, first, last]) {
    const range = parseRange(first, last);
    const list = db.open(key, List);
    const [start, end] = range(list.size);
    list.pop("right", list.size - end);
    list.pop("left", start);
    db.update(key, list);
    return OK;
  },

  linsert({ db }, [key, where, pivot, item]) {
    const shift = oneOf(where, ["before", "after"]) === "after" ? 1 : 0;
    const list = db.open(key, List);
    if (list.size === 0) return 0;
    const [found] = positionsOf(list, pivot, "left");
    if (found === undefined) return -1;
    list.splice(found + shift, found + shift, [item]);
    db.update(key, list);
    return list.size;
  },

  lrem({ db }, [key, text, item]) {
    const count = toIndex(text);
    const list = db.open(key, List);
    const found = positionsOf(list, item, count < 0 ? "right" : "left")
      .take(Math.min(Math.abs(count) || list.size, list.size))
      .toArray();
    if (found.length === 0) return 0;
    const start = Math.min(found[0]!, found.at(-1)!);
    const end = Math.max(found[0]!, found.at(-1)!) + 1;
    const kept = list.slice(start, end).filter((other) => other !== item);
    list.splice(start, end, kept);
    db.update(key, list);
    return found.length;
  },

  lpos({ db }, args) {
    const { rank, count, maxLength } = parseSearch(new Options(args, 2));
    const list = db.readAs(args[0], List);
    const found = positionsOf(list, args[1], rank < 0 ? "right" : "left", maxLength || Infinity)
      .drop(Math.min(Math.abs(rank) - 1, list.size))
      .take(Math.min((count ?? 1) || list.size, list.size))
      .toArray();
    return count === undefined ? (found[0] ?? null) : found;
  },
};

function push(end: End, { create }: { create: boolean }): Handler {
  return ({ db }, [key, ...items]) => {
    const list = db.open(key, List);
    if (list.size === 0 && !create) return 0;
    for (const item of items) list.push(end, item);
    db.update(key, list);
    return list.size;
  };
}

function pop(end: End, command: string): Handler {
  return ({ db }, args) => {
    if (args.length > 2) throw wrongArity(command);
    const count = args.length === 2 ? toCount(args[1]) : undefined;
    const list = db.open(args[0], List);
    if (list.size === 0) return count === undefined ? null : NULL_ARRAY;
    const items = list.pop(end, count ?? 1);
    if (items.length > 0) db.update(args[0], list);
    return count === undefined ? items[0]! : items;
  };
}

function move(db: Database, from: string, to: string, take: End, put: End): string | null {
  const source = db.open(from, List);
  if (source.size === 0) return null;
  const destination = db.open(to, List);
  const item = source.pop(take, 1)[0]!;
  destination.push(put, item);
  db.update(to, destination);
  db.update(from, source);
  return item;
}

function locate(list: List, text: string): number | undefined {
  const index = toIndex(text);
  const position = index < 0 ? list.size + index : index;
  return position >= 0 && position < list.size ? position : undefined;
}

function* positionsOf(list: List, item: string, from: End, limit = Infinity): Generator<number> {
  for (let step = 0; step < Math.min(list.size, limit); step++) {
    const position = from === "left" ? step : list.size - 1 - step;
    if (list.at(position) === item) yield position;
  }
}

function parseSearch(options: Options): { rank: number; count?: number; maxLength: number } {
  const search: ReturnType<typeof parseSearch> = { rank: 1, maxLength: 0 };
  while (options.remaining > 0) {
    const keyword = options.keyword();
    const value = options.value();
    if (keyword === "rank") search.rank = toIndex(value);
    else if (keyword === "count") search.count = toCount(value, "COUNT can't be negative");
    else if (keyword === "maxlen") search.maxLength = toCount(value, "MAXLEN can't be negative");
    else throw syntaxError();
    if (search.rank <= -(2 ** 63)) throw lacks("a RANK so low that Redis overflows");
    if (search.rank === 0) {
      throw error(
        "RANK can't be zero: use 1 to start from the first match, 2 from the second ... " +
          "or use negative to start from the end of the list",
      );
    }
  }
  return search;
}
