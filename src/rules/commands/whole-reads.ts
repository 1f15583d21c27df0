import { hasWord, word, type Arg } from "./args.ts";

/** How many reply items stand for one element, or nothing when the read is bounded. */
export type WholeRead = (args: readonly Arg[]) => number | undefined;

const OPEN_RANGES = new Set([
  "0 -1",
  "-inf +inf",
  "-inf inf",
  "+inf -inf",
  "inf -inf",
  "- +",
  "+ -",
]);

function range(byRank: boolean): WholeRead {
  return (args) => {
    const bounds = `${word(args[1])} ${word(args[2])}`;
    if (!OPEN_RANGES.has(bounds) || (bounds === "0 -1" && !byRank)) return undefined;
    if (hasWord(args, "limit", 3) || hasWord(args, "count", 3)) return undefined;
    return hasWord(args, "withscores", 3) ? 2 : 1;
  };
}

/** The commands that can return a whole collection. */
export const WHOLE_READS: ReadonlyMap<string, WholeRead> = new Map<string, WholeRead>([
  ["hgetall", () => 2],
  ["hkeys", () => 1],
  ["hvals", () => 1],
  ["smembers", () => 1],
  ["lrange", range(true)],
  ["zrange", range(true)],
  ["zrevrange", range(true)],
  ["zrangebyscore", range(false)],
  ["zrevrangebyscore", range(false)],
  ["zrangebylex", range(false)],
  ["zrevrangebylex", range(false)],
  ["xrange", range(false)],
  ["xrevrange", range(false)],
]);
