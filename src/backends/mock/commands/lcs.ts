import { error, syntaxError } from "../protocol/errors.ts";
import { toIndex } from "../protocol/integers.ts";
import { MAX_STRING_BYTES } from "../store/bytes.ts";
import { isString } from "../store/value.ts";
import { Options } from "./arguments.ts";
import type { Handlers } from "./handler.ts";

/** A run of bytes that two strings share, by where it starts in each. */
interface Run {
  inLeft: number;
  inRight: number;
  length: number;
}

export const lcsCommands: Handlers = {
  lcs({ db }, args) {
    const values = [db.read(args[0]) ?? "", db.read(args[1]) ?? ""];
    if (!values.every(isString)) throw error("The specified keys must contain string values");
    const [left, right] = values.map((value) => value.slice()) as [string, string];

    const flags = new Set<string>();
    let minLength = 0;
    for (const options = new Options(args, 2); options.remaining > 0;) {
      const word = options.keyword();
      if (word === "minmatchlen") minLength = toIndex(options.value());
      else if (["len", "idx", "withmatchlen"].includes(word)) flags.add(word);
      else throw syntaxError();
    }
    if (flags.has("len") && flags.has("idx")) {
      throw error("If you want both the length and indexes, please just use IDX.");
    }

    const runs = commonRuns(left, right);
    const common = runs.reduce(
      (rest, run) => left.slice(run.inLeft, run.inLeft + run.length) + rest,
      "",
    );
    if (!flags.has("idx")) return flags.has("len") ? common.length : common;
    const matches = runs
      .filter((run) => run.length >= minLength)
      .map(({ inLeft, inRight, length }) => [
        [inLeft, inLeft + length - 1],
        [inRight, inRight + length - 1],
        ...(flags.has("withmatchlen") ? [length] : []),
      ]);
    return ["matches", matches, "len", common.length];
  },
};

/** The runs of a longest common subsequence, last first. */
function commonRuns(left: string, right: string): Run[] {
  const best = prefixTable(left, right);
  const runs: Run[] = [];
  for (let i = left.length, j = right.length; i > 0 && j > 0;) {
    if (left[i - 1] === right[j - 1]) {
      const last = runs.at(-1);
      const length = last?.inLeft === i && last.inRight === j ? runs.pop()!.length + 1 : 1;
      runs.push({ inLeft: --i, inRight: --j, length });
    } else if (best(i - 1, j) > best(i, j - 1)) i--;
    else j--;
  }
  return runs;
}

/** The length of the longest subsequence common to the first `i` and the first `j` bytes. */
function prefixTable(left: string, right: string): (i: number, j: number) => number {
  const width = right.length + 1;
  const cells = (left.length + 1) * width;
  if (cells * Uint32Array.BYTES_PER_ELEMENT > MAX_STRING_BYTES) {
    throw error("Insufficient memory, transient memory for LCS exceeds proto-max-bulk-len");
  }
  const table = new Uint32Array(cells);
  const best = (i: number, j: number): number => table[i * width + j]!;
  for (let i = 1; i <= left.length; i++) {
    for (let j = 1; j <= right.length; j++) {
      const same = left[i - 1] === right[j - 1];
      table[i * width + j] = same
        ? best(i - 1, j - 1) + 1
        : Math.max(best(i - 1, j), best(i, j - 1));
    }
  }
  return best;
}
