import { error } from "../protocol/errors.ts";
import { compileGlob } from "../protocol/glob.ts";
import { OK, Status } from "../protocol/reply.ts";
import type { Database } from "../store/database.ts";
import { typeOf } from "../store/value.ts";
import type { Handler, Handlers } from "./handler.ts";

/** A replica cannot delete the expired keys that it draws, so it has to give up. */
const MAX_REPLICA_DRAWS = 100;

const del: Handler = ({ db }, keys) => keys.filter((key) => db.delete(key)).length;

export const keyCommands: Handlers = {
  del,
  unlink: del,

  exists: ({ db }, keys) => keys.filter((key) => db.inspect(key)).length,

  touch: ({ db }, keys) => keys.filter((key) => db.readEntry(key)).length,

  type({ db }, [key]) {
    const value = db.inspect(key)?.value;
    return new Status(value === undefined ? "none" : typeOf(value));
  },

  rename({ db }, [from, to]) {
    rename(db, from, to, true);
    return OK;
  },

  renamenx: ({ db }, [from, to]) => Number(rename(db, from, to, false)),

  keys({ db }, [pattern]) {
    const matches = compileGlob(pattern);
    return db.entries.keys().filter((key) => matches(key) && !db.isDue(db.entries.get(key)!));
  },

  randomkey({ db, instance }) {
    for (let draws = 1; db.entries.size > 0; draws++) {
      const key = db.entries.keyAt(Math.floor(instance.host.random() * db.entries.size));
      if (db.entry(key) || (instance.link && draws === MAX_REPLICA_DRAWS)) return key;
    }
    return null;
  },
};

function rename(db: Database, from: string, to: string, overwrite: boolean): boolean {
  const source = db.use(from);
  if (!source) throw error("no such key");
  if (from === to || (!overwrite && db.use(to))) return false;
  db.delete(from);
  db.replace(to, source.value, source.deadline);
  db.entries.get(to)!.usage = source.usage;
  return true;
}
