import { error, lacks, syntaxError } from "../protocol/errors.ts";
import { formatDouble } from "../protocol/floats.ts";
import { toSignedCount } from "../protocol/integers.ts";
import type { Dict } from "../store/dict.ts";
import { Hash } from "../store/hash.ts";
import { MemberSet } from "../store/member-set.ts";
import { SortedSet } from "../store/sorted-set.ts";
import type { Handler, Handlers } from "./handler.ts";

const MAX_REPEATED_DRAWS = 1_000_000;

export const randomMemberCommands: Handlers = {
  srandmember: randomMembers(MemberSet),
  hrandfield: randomMembers(Hash, { keyword: "withvalues", of: (hash, key) => hash.get(key)! }),
  zrandmember: randomMembers(SortedSet, {
    keyword: "withscores",
    of: (zset, member) => formatDouble(zset.get(member)!),
  }),
};

function randomMembers<Kind extends Hash | MemberSet | SortedSet>(
  kind: new () => Kind,
  detail?: { keyword: string; of(collection: Kind, key: string): string },
): Handler {
  return ({ db, instance }, args) => {
    const isDetailed = args.length > 2;
    if (isDetailed && !detail) throw syntaxError();
    const count = toSignedCount(args.at(1) ?? "1");
    if (isDetailed) {
      if (args.length > 3 || args[2].toLowerCase() !== detail!.keyword) throw syntaxError();
      if (Math.abs(count) >= 2 ** 62) throw error("value is out of range");
    }
    const from = db.readAs(args[0], kind);
    const draw = count < 0 ? drawWithRepeats : drawDistinct;
    const keys = from.size === 0 ? [] : draw(from, Math.abs(count), instance.host.random);
    if (args.length === 1) return keys[0] ?? null;
    return isDetailed ? keys.flatMap((key) => [key, detail!.of(from, key)]) : keys;
  };
}

/** Floyd's sampling, which draws once for each member that it picks. */
export function drawDistinct(from: Dict<unknown>, count: number, random: () => number): string[] {
  const slots = new Set<number>();
  for (let top = Math.max(from.size - count, 0); top < from.size; top++) {
    const slot = Math.floor(random() * (top + 1));
    slots.add(slots.has(slot) ? top : slot);
  }
  return Array.from(slots, (slot) => from.keyAt(slot));
}

function drawWithRepeats(from: Dict<unknown>, count: number, random: () => number): string[] {
  if (count > MAX_REPEATED_DRAWS) throw lacks("more than a million random members at once");
  return Array.from({ length: count }, () => from.keyAt(Math.floor(random() * from.size)));
}
