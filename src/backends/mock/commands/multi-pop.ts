import { syntaxError } from "../protocol/errors.ts";
import { formatDouble } from "../protocol/floats.ts";
import { toPositive } from "../protocol/integers.ts";
import { NULL_ARRAY } from "../protocol/reply.ts";
import { List } from "../store/list.ts";
import { oneOf, Options } from "./arguments.ts";
import type { Handlers } from "./handler.ts";
import { popRanked } from "./sorted-sets.ts";

export const multiPopCommands: Handlers = {
  lmpop({ db }, args) {
    const { keys, end, count } = parseMultiPop(args, ["left", "right"]);
    for (const key of keys) {
      const list = db.open(key, List);
      if (list.size === 0) continue;
      const items = list.pop(end, count);
      db.update(key, list);
      return [key, items];
    }
    return NULL_ARRAY;
  },

  zmpop({ db }, args) {
    const { keys, end, count } = parseMultiPop(args, ["min", "max"]);
    for (const key of keys) {
      const items = popRanked(db, key, count, end === "max");
      if (items.length === 0) continue;
      return [key, items.map(({ member, score }) => [member, formatDouble(score)])];
    }
    return NULL_ARRAY;
  },
};

export function parseMultiPop<const End extends string>(
  args: readonly string[],
  ends: readonly End[],
): { keys: string[]; end: End; count: number } {
  const keyCount = toPositive(args[0]!, "numkeys should be greater than 0");
  const options = new Options(args, keyCount + 1);
  const end = oneOf(options.value(), ends);
  let count = 1;
  if (options.remaining > 0) {
    oneOf(options.value(), ["count"]);
    count = toPositive(options.value(), "count should be greater than 0");
  }
  if (options.remaining > 0) throw syntaxError();
  return { keys: args.slice(1, keyCount + 1), end, count };
}
