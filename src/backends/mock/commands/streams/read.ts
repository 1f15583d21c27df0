import { error, syntaxError } from "../../protocol/errors.ts";
import { toIndex } from "../../protocol/integers.ts";
import { millisecondsTimeout } from "../timeouts.ts";
import { NULL_ARRAY, type Reply } from "../../protocol/reply.ts";
import { formatId, MAX_ID, type StreamId, toId } from "../../protocol/stream-id.ts";
import type { Session } from "../../session.ts";
import { Options } from "../arguments.ts";
import type { Handlers } from "../handler.ts";
import { Deliveries } from "./deliveries.ts";
import { entryReply, readStream } from "./shared.ts";

export interface StreamRead {
  count: number;
  /** Zero for no limit. These handlers never wait: with nothing to read they answer at once. */
  blockMs?: number;
  member?: [group: string, consumer: string];
  noAck?: boolean;
  keys: string[];
  /** One for each key. They are the command's last words. */
  ids: string[];
}

/** Stands for ">", the entries that a group has not been given yet. */
const UNDELIVERED = MAX_ID;

export const streamReadCommands: Handlers = {
  xread(session, args) {
    const { keys, ids, count } = parseStreamRead(args, "xread");
    const readers = keys.map((key, index) => {
      const stream = readStream(session.db, key);
      if (ids[index] === ">") {
        throw error(
          "The > ID can be specified only when calling XREADGROUP using the GROUP <group> <consumer> option.",
        );
      }
      const after = ids[index] === "$" ? MAX_ID : toId(ids[index]!);
      const entries = stream?.range(after + 1n, MAX_ID, count) ?? [];
      return () => (entries.length > 0 ? entries.map(entryReply) : undefined);
    });
    return serve(session, keys, readers);
  },

  xreadgroup(session, args) {
    const read = parseStreamRead(args, "xreadgroup");
    const { keys, ids, member } = read;
    if (!member) throw error("Missing GROUP option for XREADGROUP");
    const readers = keys.map((key, index) => {
      const stream = readStream(session.db, key);
      const context = " in XREADGROUP with GROUP option";
      const to = new Deliveries(session, stream, [key, ...member], context);
      if (ids[index] === "$") {
        throw error(
          "The $ ID is meaningless in the context of XREADGROUP: you want to read the history of " +
            "this consumer by specifying a proper ID, or use the > ID to get new messages. " +
            "The $ ID would just return an empty result set.",
        );
      }
      const after = ids[index] === ">" ? UNDELIVERED : toId(ids[index]!);
      return () => (after === UNDELIVERED ? deliverNew(to, read) : deliverAgain(to, after, read));
    });
    return serve(session, keys, readers);
  },
};

/** Runs once every key and ID has been checked. Redis looks each key up a second time. */
function serve({ db }: Session, keys: string[], readers: (() => Reply[] | undefined)[]): Reply {
  const served = keys.flatMap((key, index) => {
    db.read(key);
    const entries = readers[index]!();
    return entries ? [[key, entries]] : [];
  });
  return served.length > 0 ? served : NULL_ARRAY;
}

function deliverNew(to: Deliveries, { count, noAck }: StreamRead): Reply[] | undefined {
  const { stream, group } = to;
  const entries = stream.range(group.lastId + 1n, MAX_ID, count);
  if (entries.length === 0) return undefined;
  to.attend();
  for (const { id } of entries) {
    const canCount = group.entriesRead !== undefined && !stream.hasGapFrom(id);
    group.entriesRead = canCount ? group.entriesRead! + 1n : stream.countUpTo(id);
    if (!noAck) to.assign(id, 1n);
  }
  to.advance(entries.at(-1)!.id);
  return entries.map(entryReply);
}

function deliverAgain(to: Deliveries, after: StreamId, { count }: StreamRead): Reply[] {
  to.attend();
  const own = to.group.pendingOf(to.consumer).filter(({ id }) => id > after);
  return own.slice(0, count).map(({ id, deliveries }) => {
    const entry = to.stream.get(id);
    if (!entry) return [formatId(id), NULL_ARRAY];
    to.assign(id, deliveries + 1n);
    return entryReply(entry);
  });
}

export function parseStreamRead(args: readonly string[], name: "xread" | "xreadgroup"): StreamRead {
  const read: StreamRead = { count: Infinity, keys: [], ids: [] };
  const options = new Options(args, 0);
  for (let word = options.keyword(); word !== "streams"; word = options.keyword()) {
    if (word === "count") read.count = Math.max(toIndex(options.value()), 0) || Infinity;
    else if (word === "block") read.blockMs = millisecondsTimeout(options.value());
    else if (word === "group") read.member = [options.value(), options.value()];
    else if (word === "noack") read.noAck = true;
    else throw syntaxError();
    if (name === "xread" && (read.member || read.noAck)) {
      throw error(
        `The ${word.toUpperCase()} option is only supported by XREADGROUP. You called XREAD instead.`,
      );
    }
  }
  const { remaining } = options;
  if (remaining === 0) throw syntaxError();
  if (remaining % 2 !== 0) {
    throw error(
      "Unbalanced XREAD list of streams: for each stream key an ID or '$' must be specified.",
    );
  }
  return { ...read, keys: args.slice(-remaining, -remaining / 2), ids: args.slice(-remaining / 2) };
}
