import { error, syntaxError } from "../../protocol/errors.ts";
import { toIndex, toInt64, toPositive } from "../../protocol/integers.ts";
import { NULL_ARRAY, type Reply } from "../../protocol/reply.ts";
import { formatId, type StreamId, toBound, toId, tryId } from "../../protocol/stream-id.ts";
import { byName, type ConsumerGroup } from "../../store/consumer-group.ts";
import { Stream } from "../../store/stream.ts";
import { asCollection } from "../../store/value.ts";
import { oneOf, Options, untilNul } from "../arguments.ts";
import type { Handlers } from "../handler.ts";
import { Deliveries } from "./deliveries.ts";
import { entryReply, readStream, requireGroup } from "./shared.ts";

interface Claim {
  minIdleMs: number;
  nowMs: number;
  force?: boolean;
  justId?: boolean;
  deliveredMs?: number;
  /** Negative to go on counting. */
  deliveries?: bigint;
  lastId?: StreamId;
}

const ATTEMPTS_PER_CLAIM = 10;
const MAX_CLAIM_COUNT = 2 ** 59;

export const streamPendingCommands: Handlers = {
  xpending({ db, store }, args) {
    const [key, name] = args;
    if (args.length === 2) return summary(requireGroup(readStream(db, key), key, name).group);
    if (args.length < 5 || args.length > 8) throw syntaxError();
    const hasIdle = args[2].toLowerCase() === "idle";
    const minIdleMs = hasIdle ? toIndex(args[3]) : 0;
    const [from = "", to = "", limit, owner] = args.slice(hasIdle ? 4 : 2);
    if (limit === undefined) throw syntaxError();
    const count = Math.max(toIndex(limit), 0);
    const [start, end] = [toBound(from, "start"), toBound(to, "end")];
    const { group } = requireGroup(readStream(db, key), key, name);
    return group
      .between(start, end)
      .filter(({ consumer }) => consumer === (owner ?? consumer))
      .filter(({ deliveredMs }) => store.nowMs - deliveredMs >= minIdleMs)
      .take(Math.min(count, group.pending.length))
      .map(({ id, consumer, deliveredMs, deliveries }) => [
        formatId(id),
        consumer,
        store.nowMs - deliveredMs,
        deliveries,
      ])
      .toArray();
  },

  xclaim(session, args) {
    const to = new Deliveries(session, readStream(session.db, args[0]), args);
    const minIdleMs = toIndex(args[3], "Invalid min-idle-time argument for XCLAIM");
    const ids: StreamId[] = [];
    for (const text of args.slice(4)) {
      const id = tryId(text);
      if (id === undefined) break;
      ids.push(id);
    }
    const terms: Claim = { minIdleMs, nowMs: session.store.nowMs };
    parseClaim(new Options(args, 4 + ids.length), terms);
    if (terms.lastId !== undefined && terms.lastId > to.group.lastId) to.advance(terms.lastId);
    return ids.flatMap((id) => claim(to, id, terms));
  },

  xautoclaim(session, args) {
    const value = session.db.read(args[0]);
    const minIdleMs = toIndex(args[3], "Invalid min-idle-time argument for XAUTOCLAIM");
    const terms: Claim = { minIdleMs, nowMs: session.store.nowMs };
    const start = toBound(args[4]!, "start");
    let count = 100;
    for (const options = new Options(args, 5); options.remaining > 0;) {
      if (oneOf(options.value(), ["count", "justid"]) === "justid") terms.justId = true;
      else count = toPositive(options.value(), "COUNT must be > 0");
      if (count >= MAX_CLAIM_COUNT) throw error("COUNT must be > 0");
    }
    const to = new Deliveries(session, asCollection(value, Stream), args);
    const attempts = Math.min(count * ATTEMPTS_PER_CLAIM, to.group.pending.length);
    const claimed: Reply[] = [];
    const gone: string[] = [];
    for (const [tried, { id }] of to.group
      .between(start)
      .take(attempts + 1)
      .toArray()
      .entries()) {
      if (tried === attempts || claimed.length + gone.length === count)
        return [formatId(id), claimed, gone];
      if (!to.stream.get(id)) gone.push(formatId(id));
      claimed.push(...claim(to, id, terms));
    }
    return [formatId(0n), claimed, gone];
  },
};

function summary(group: ConsumerGroup): Reply {
  const { pending } = group;
  if (pending.length === 0) return [0, null, null, NULL_ARRAY];
  const owners = byName(Map.groupBy(pending, ({ consumer }) => consumer));
  return [
    pending.length,
    formatId(pending[0]!.id),
    formatId(pending.at(-1)!.id),
    owners.map(([name, own]) => [name, `${own.length}`]),
  ];
}

/** Returns the entry's reply if it changed hands, and nothing otherwise. */
function claim(to: Deliveries, id: StreamId, terms: Claim): Reply[] {
  const { nowMs, justId, deliveries = -1n, deliveredMs = nowMs } = terms;
  const entry = to.stream.get(id);
  if (!entry) {
    to.forget(id);
    return [];
  }
  const pending = to.group.find(id);
  if (pending ? nowMs - pending.deliveredMs < terms.minIdleMs : !terms.force) return [];
  const counted = (pending?.deliveries ?? 1n) + (justId ? 0n : 1n);
  const isPossible = deliveredMs >= 0 && deliveredMs <= nowMs;
  to.assign(id, deliveries < 0n ? counted : deliveries, isPossible ? deliveredMs : nowMs);
  return [justId ? formatId(id) : entryReply(entry)];
}

function parseClaim(options: Options, terms: Claim): void {
  while (options.remaining > 0) {
    const word = options.value();
    const keyword = word.toUpperCase();
    const takes = (name: string): boolean => keyword === name && options.remaining > 0;
    const integer = (): bigint =>
      BigInt(toInt64(options.value(), `Invalid ${keyword} option argument for XCLAIM`));
    if (keyword === "FORCE") terms.force = true;
    else if (keyword === "JUSTID") terms.justId = true;
    else if (takes("IDLE")) terms.deliveredMs = terms.nowMs - Number(integer());
    else if (takes("TIME")) terms.deliveredMs = Number(integer());
    else if (takes("RETRYCOUNT")) terms.deliveries = integer();
    else if (takes("LASTID")) terms.lastId = toId(options.value());
    else throw error(`Unrecognized XCLAIM option '${untilNul(word)}'`);
  }
}
