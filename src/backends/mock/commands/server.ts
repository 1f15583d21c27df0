import { lacks, syntaxError } from "../protocol/errors.ts";
import { compileGlob } from "../protocol/glob.ts";
import { toIndex } from "../protocol/integers.ts";
import { OK } from "../protocol/reply.ts";
import { DICT_ENTRY_BYTES } from "../store/memory.ts";
import { oneOf, Options } from "./arguments.ts";
import type { Args, Handlers } from "./handler.ts";

export const serverCommands: Handlers = {
  dbsize: ({ db }) => db.entries.size,

  flushdb({ db }, args) {
    checkFlushMode(args);
    db.flush();
    return OK;
  },

  flushall({ store }, args) {
    checkFlushMode(args);
    for (const db of store.databases) db.flush();
    return OK;
  },

  time({ instance }) {
    const { clock } = instance.host;
    const micros = Math.floor(clock.epochMs * 1000) + Math.floor(clock.now() * 1000);
    return [`${Math.floor(micros / 1e6)}`, `${micros % 1e6}`];
  },

  "memory|usage"({ db }, args) {
    for (const options = new Options(args, 1); options.remaining > 0;) {
      if (options.keyword() !== "samples" || toIndex(options.value()) < 0) throw syntaxError();
    }
    // As in Redis, an expired key counts for as long as it takes up memory.
    const entry = db.entries.get(args[0]);
    return entry ? entry.bytes + DICT_ENTRY_BYTES : null;
  },

  // Both describe the mock, which has fewer commands than Redis.
  "command|count": ({ commands }) =>
    new Set(commands.keys().map((name) => name.split("|")[0])).size,

  "command|list"({ commands }, args) {
    const names = [...new Set(commands.keys().flatMap((name) => [name.split("|")[0]!, name]))];
    if (args.length === 0) return names;
    if (args.length !== 3 || args[0].toLowerCase() !== "filterby") throw syntaxError();
    const filter = oneOf(args[1], ["pattern", "module", "aclcat"]);
    if (filter !== "pattern") throw lacks(`COMMAND LIST FILTERBY ${filter.toUpperCase()}`);
    return names.filter(compileGlob(args[2].toLowerCase()));
  },
};

function checkFlushMode(args: Args): void {
  if (args.length > 1) throw syntaxError();
  oneOf(args.at(0) ?? "sync", ["sync", "async"]);
}
