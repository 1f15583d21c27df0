import { error, wrongArity } from "../protocol/errors.ts";
import { addDecimals, toDecimal } from "../protocol/floats.ts";
import { addInt64, toInt64 } from "../protocol/integers.ts";
import { type Int64, OK } from "../protocol/reply.ts";
import { onHash } from "../stock/adapter.ts";
import type { Database } from "../store/database.ts";
import { Hash } from "../store/hash.ts";
import type { Args, Handler, Handlers } from "./handler.ts";

export const hashCommands: Handlers = {
  hset: ({ db }, args) => setFields(db, args, "hset"),

  hmset({ db }, args) {
    setFields(db, args, "hmset");
    return OK;
  },

  hsetnx({ db }, [key, field, value]) {
    const hash = db.open(key, Hash);
    const added = onHash("hsetnx", hash, [field, value]);
    if (added) db.update(key, hash);
    return added;
  },

  hget: stockRead("hget"),
  hmget: stockRead("hmget"),
  hexists: stockRead("hexists"),
  hkeys: stockRead("hkeys"),
  hvals: stockRead("hvals"),
  hlen: ({ db }, [key]) => db.readAs(key, Hash).size,
  hstrlen: ({ db }, [key, field]) => db.readAs(key, Hash).get(field)?.length ?? 0,
  hgetall: ({ db }, [key]) => db.readAs(key, Hash).fieldsAndValues(),

  hdel({ db }, [key, ...fields]) {
    const hash = db.open(key, Hash);
    const removed = fields.filter((field) => hash.delete(field)).length;
    if (removed > 0) db.update(key, hash);
    return removed;
  },

  hincrby({ db }, [key, field, text]) {
    const amount = toInt64(text);
    return editField(db, key, field, (current) =>
      addInt64(toInt64(current, "hash value is not an integer"), amount),
    );
  },

  hincrbyfloat({ db }, [key, field, text]) {
    const amount = toDecimal(text);
    if (amount === "infinite") throw error("value is NaN or Infinity");
    return editField(db, key, field, (current) =>
      addDecimals(toDecimal(current, "hash value is not a float"), amount),
    );
  },
};

function stockRead(name: "hget" | "hmget" | "hexists" | "hkeys" | "hvals"): Handler {
  return ({ db }, args) => onHash(name, db.readAs(args[0], Hash), args.slice(1));
}

function setFields(db: Database, [key, ...words]: Args, command: string): number {
  if (words.length % 2 !== 0) throw wrongArity(command);
  const hash = db.open(key, Hash);
  const added = onHash("hset", hash, words);
  db.update(key, hash);
  return added;
}

function editField<Result extends Int64 | string>(
  db: Database,
  key: string,
  field: string,
  edit: (current: string) => Result,
): Result {
  const hash = db.open(key, Hash);
  const result = edit(hash.get(field) ?? "0");
  hash.set(field, `${result}`);
  db.update(key, hash);
  return result;
}
