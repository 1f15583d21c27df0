import { error } from "../../protocol/errors.ts";
import { toIndex } from "../../protocol/integers.ts";
import type { Reply } from "../../protocol/reply.ts";
import { formatId, MAX_ID, rawId } from "../../protocol/stream-id.ts";
import { byName, type ConsumerGroup } from "../../store/consumer-group.ts";
import type { Database } from "../../store/database.ts";
import type { Stream } from "../../store/stream.ts";
import type { Handlers } from "../handler.ts";
import { badSubcommand, entryReply, groupOf, readStream } from "./shared.ts";

const DEFAULT_COUNT = 10;

/** RESP2 sends a map as its names and values in turn. */
const map = (fields: Record<string, Reply>): Reply[] => Object.entries(fields).flat();

export const streamInfoCommands: Handlers = {
  "xinfo|consumers"({ db, store }, [key, groupName]) {
    const group = groupOf(existingStream(db, key), key, groupName);
    return byName(group.consumers).map(([name, seenMs]) =>
      map({ name, pending: group.pendingOf(name).length, idle: store.nowMs - seenMs }),
    );
  },

  "xinfo|groups"({ db }, [key]) {
    const stream = existingStream(db, key);
    return byName(stream.groups).map(([name, group]) =>
      map({
        name,
        consumers: group.consumers.size,
        pending: group.pending.length,
        ...progress(stream, group),
      }),
    );
  },

  "xinfo|stream"({ db }, [key, ...options]) {
    const stream = existingStream(db, key);
    return map({
      length: stream.size,
      "radix-tree-keys": stream.nodes.length,
      "radix-tree-nodes": radixNodes(stream.nodes.map(({ master }) => rawId(master.id))),
      "last-generated-id": formatId(stream.lastId),
      "max-deleted-entry-id": formatId(stream.maxDeletedId),
      "entries-added": stream.entriesAdded,
      "recorded-first-entry-id": formatId(stream.firstId),
      ...(options.length === 0 ? outline(stream) : contents(stream, parseCount(options))),
    });
  },
};

function existingStream(db: Database, key: string): Stream {
  const stream = readStream(db, key);
  if (!stream) throw error("no such key");
  return stream;
}

function parseCount(options: string[]): number {
  const keywords = options.slice(0, 2).join(" ").toLowerCase();
  if (options.length === 1 && keywords === "full") return DEFAULT_COUNT;
  if (options.length !== 3 || keywords !== "full count") throw badSubcommand("XINFO", "STREAM");
  const count = toIndex(options[2]!);
  return count < 0 ? DEFAULT_COUNT : count || Infinity;
}

function outline(stream: Stream): Record<string, Reply> {
  const edge = (last: boolean): Reply =>
    stream.range(0n, MAX_ID, 1, last).map(entryReply)[0] ?? null;
  return { groups: stream.groups.size, "first-entry": edge(false), "last-entry": edge(true) };
}

function contents(stream: Stream, count: number): Record<string, Reply> {
  const describeConsumer = (group: ConsumerGroup, name: string, seenMs: number): Reply => {
    const own = group.pendingOf(name);
    const pending = own
      .slice(0, count)
      .map((one) => [formatId(one.id), one.deliveredMs, one.deliveries]);
    return map({ name, "seen-time": seenMs, "pel-count": own.length, pending });
  };
  return {
    entries: stream.range(0n, MAX_ID, count).map(entryReply),
    groups: byName(stream.groups).map(([name, group]) =>
      map({
        name,
        ...progress(stream, group),
        "pel-count": group.pending.length,
        pending: group.pending
          .slice(0, count)
          .map((one) => [formatId(one.id), one.consumer, one.deliveredMs, one.deliveries]),
        consumers: byName(group.consumers).map((consumer) => describeConsumer(group, ...consumer)),
      }),
    ),
  };
}

function progress(stream: Stream, { lastId, entriesRead }: ConsumerGroup): Record<string, Reply> {
  const isReliable =
    entriesRead !== undefined && stream.entriesAdded > 0n && !stream.hasGapFrom(lastId);
  const read = isReliable ? entriesRead : stream.countUpTo(lastId);
  return {
    "last-delivered-id": formatId(lastId),
    "entries-read": entriesRead ?? null,
    lag: read === undefined ? null : stream.entriesAdded - read,
  };
}

/** The size of a radix tree of keys of one length, in which a run with no branch is one node. */
function radixNodes(keys: string[], depth = 0, inRun = false): number {
  if (depth === (keys[0]?.length ?? 0)) return 1;
  const branches = Map.groupBy(keys, (key) => key[depth]);
  if (branches.size === 1) return (inRun ? 0 : 1) + radixNodes(keys, depth + 1, true);
  return branches.values().reduce((sum, branch) => sum + radixNodes(branch, depth + 1), 1);
}
