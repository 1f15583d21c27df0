import { error, syntaxError, wrongArity } from "../../protocol/errors.ts";
import { toIndex, toInt64 } from "../../protocol/integers.ts";
import { NULL_ARRAY, OK } from "../../protocol/reply.ts";
import {
  formatId,
  makeId,
  MAX_ID,
  partsOf,
  type StreamId,
  toBound,
  toId,
} from "../../protocol/stream-id.ts";
import { Stream, type Trim } from "../../store/stream.ts";
import { oneOf, Options } from "../arguments.ts";
import type { Handler, Handlers } from "../handler.ts";
import { entryReply, findStream, readStream } from "./shared.ts";

const DEFAULT_TRIM_LIMIT = 10_000;

export const streamEntryCommands: Handlers = {
  xadd(session, args) {
    const [key] = args;
    const options = new Options(args, 1);
    const { trim, mayCreate, wanted } = parseOptions(options, true);
    if (options.remaining < 2 || options.remaining % 2 !== 0) throw wrongArity("xadd");
    if (wanted?.isWhole && wanted.id === 0n) {
      throw error("The ID specified in XADD must be greater than 0-0");
    }
    const stream = findStream(session.db, key) ?? (mayCreate ? new Stream() : undefined);
    if (!stream) return null;
    const id = nextId(stream, wanted, session.store.nowMs);
    const words = args.slice(-options.remaining);
    stream.append({ id, words });
    // A replay may pack its nodes differently, so it is told the exact length.
    const trimmed = trim && stream.trim(trim) > 0 ? ["maxlen", `${stream.size}`] : [];
    session.db.update(key, stream);
    session.logAs(["xadd", key, ...trimmed, formatId(id), ...words]);
    return formatId(id);
  },

  xtrim(session, args) {
    const { trim } = parseOptions(new Options(args, 1), false);
    if (!trim) throw error("syntax error, XTRIM must be called with a trimming strategy");
    const stream = session.db.open(args[0], Stream);
    const removed = stream.trim(trim);
    if (removed > 0) session.db.update(args[0], stream);
    session.logAs(["xtrim", args[0], "maxlen", `${stream.size}`]);
    return removed;
  },

  xdel({ db }, [key, ...texts]) {
    const stream = findStream(db, key);
    if (!stream) return 0;
    const removed = texts.map((text) => toId(text)).filter((id) => stream.delete(id)).length;
    if (removed > 0) db.update(key, stream);
    return removed;
  },

  xlen: ({ db }, [key]) => db.readAs(key, Stream).size,
  xrange: range({ reverse: false }),
  xrevrange: range({ reverse: true }),

  xsetid({ db }, args) {
    const id = toId(args[1]);
    const tooSmall = (than: string): Error =>
      error(`The ID specified in XSETID is smaller than ${than}`);
    let added: bigint | undefined;
    let maxDeletedId = 0n;
    for (const options = new Options(args, 2); options.remaining > 0;) {
      if (oneOf(options.value(), ["entriesadded", "maxdeletedid"]) === "entriesadded") {
        added = BigInt(toInt64(options.value()));
        if (added < 0n) throw error("entries_added must be positive");
      } else {
        maxDeletedId = toId(options.value());
        if (id < maxDeletedId) throw tooSmall("the provided max_deleted_entry_id");
      }
    }
    const stream = findStream(db, args[0]);
    if (!stream) throw error("no such key");
    if (stream.range(id + 1n, MAX_ID, 1).length > 0) throw tooSmall("the target stream top item");
    if (added !== undefined && added < stream.size) {
      throw error("The entries_added specified in XSETID is smaller than the target stream length");
    }
    stream.lastId = id;
    stream.entriesAdded = added ?? stream.entriesAdded;
    stream.maxDeletedId = maxDeletedId || stream.maxDeletedId;
    db.revise(args[0]);
    return OK;
  },
};

function range({ reverse }: { reverse: boolean }): Handler {
  return ({ db }, args) => {
    const start = toBound(args[reverse ? 2 : 1], "start");
    const end = toBound(args[reverse ? 1 : 2], "end");
    let count = Infinity;
    for (const options = new Options(args, 3); options.remaining > 0;) {
      oneOf(options.value(), ["count"]);
      count = toIndex(options.value());
    }
    const stream = readStream(db, args[0]);
    if (!stream) return [];
    return count > 0 ? stream.range(start, end, count, reverse).map(entryReply) : NULL_ARRAY;
  };
}

/** An ID given to XADD. Unless it is whole, the server picks its sequence number. */
interface WantedId {
  readonly id: StreamId;
  readonly isWhole: boolean;
}

function nextId({ lastId }: Stream, wanted: WantedId | undefined, nowMs: number): StreamId {
  if (lastId === MAX_ID) {
    throw error("The stream has exhausted the last possible ID, unable to add more items");
  }
  const least = wanted?.id ?? makeId(BigInt(nowMs), 0n);
  if (least > lastId) return least;
  const next = lastId + 1n;
  if (!wanted || (!wanted.isWhole && partsOf(next)[0] === partsOf(least)[0])) return next;
  throw error("The ID specified in XADD is equal or smaller than the target stream top item");
}

/** The options of XTRIM, or those of XADD up to and including its ID. */
function parseOptions(
  options: Options,
  isAdding: boolean,
): { trim: Trim | undefined; mayCreate: boolean; wanted: WantedId | undefined } {
  let threshold: Omit<Trim, "limit"> | undefined;
  let limit: number | undefined;
  let mayCreate = true;
  let wanted: WantedId | undefined;
  while (options.remaining > 0 && !wanted) {
    const word = options.keyword();
    if (isAdding && word === "*") break;
    if ((word === "maxlen" || word === "minid") && options.remaining > 0) {
      if (threshold) {
        throw error("syntax error, MAXLEN and MINID options at the same time are not compatible");
      }
      threshold = parseThreshold(word, options);
    } else if (word === "limit" && options.remaining > 0) {
      limit = toLength(options.value(), "LIMIT");
    } else if (!isAdding) throw syntaxError();
    else if (word === "nomkstream") mayCreate = false;
    else wanted = { id: toId(word.replace(/-\*$/, "-0")), isWhole: !word.endsWith("-*") };
  }
  if (limit && !threshold) {
    throw error("syntax error, LIMIT cannot be used without specifying a trimming strategy");
  }
  if (limit !== undefined && (isAdding || threshold) && !threshold?.isApproximate) {
    throw error("syntax error, LIMIT cannot be used without the special ~ option");
  }
  limit ??= threshold?.isApproximate ? DEFAULT_TRIM_LIMIT : 0;
  return { trim: threshold && { ...threshold, limit: limit || Infinity }, mayCreate, wanted };
}

function parseThreshold(strategy: "maxlen" | "minid", options: Options): Omit<Trim, "limit"> {
  const first = options.value();
  const hasSign = (first === "~" || first === "=") && options.remaining > 0;
  const text = hasSign ? options.value() : first;
  return {
    maxLength: strategy === "maxlen" ? toLength(text, "MAXLEN") : Infinity,
    minId: strategy === "minid" ? toId(text) : 0n,
    isApproximate: first === "~",
  };
}

function toLength(text: string, option: string): number {
  const length = toIndex(text);
  if (length < 0) throw error(`The ${option} argument must be >= 0.`);
  return length;
}
