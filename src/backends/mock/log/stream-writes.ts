// The commands that set a stream's state exactly, whenever they are replayed.
import type { Request } from "../protocol/parser.ts";
import { formatId, MAX_ID } from "../protocol/stream-id.ts";
import type { ConsumerGroup, Pending } from "../store/consumer-group.ts";
import type { Stream } from "../store/stream.ts";

const PLACEHOLDER = ["x", "y"];

export function assignment(key: string, group: string, pending: Pending): Request {
  const { id, consumer, deliveredMs, deliveries } = pending;
  const state = ["time", `${deliveredMs}`, "retrycount", `${deliveries}`, "force", "justid"];
  return ["xclaim", key, group, consumer, "0", formatId(id), ...state];
}

export function position(
  verb: "create" | "setid",
  key: string,
  name: string,
  group: ConsumerGroup,
): Request {
  return [
    "xgroup",
    verb,
    key,
    name,
    formatId(group.lastId),
    "entriesread",
    `${group.entriesRead ?? -1}`,
  ];
}

export function recreateStream(key: string, stream: Stream): Request[] {
  const groups = [...stream.groups];
  const entries = new Map(stream.range().map(({ id, words }) => [id, words]));
  // Only an entry that exists can be claimed, so one that is pending but gone stands in for a time.
  const gone = new Set(groups.flatMap(([, { pending }]) => pending.map(({ id }) => id))).difference(
    entries,
  );
  if (entries.size === 0) gone.add(1n);
  const ids = [...entries.keys(), ...gone].sort((a, b) => (a < b ? -1 : 1));
  const { firstId, lastId, entriesAdded, maxDeletedId, size } = stream;
  const inside = [...gone].filter((id) => size > 0 && id > firstId);
  return [
    ...ids.map((id) => ["xadd", key, formatId(id), ...(entries.get(id) ?? PLACEHOLDER)]),
    ...groups.flatMap(([name, group]) => [
      position("create", key, name, group),
      ...group.consumers
        .keys()
        .map((consumer) => ["xgroup", "createconsumer", key, name, consumer]),
      ...group.pending.map((pending) => assignment(key, name, pending)),
    ]),
    ...inside.map((id) => ["xdel", key, formatId(id)]),
    ["xtrim", key, "maxlen", `${size}`],
    // XSETID refuses a last ID below the deleted one that it is given, so they are set apart.
    ["xsetid", key, formatId(MAX_ID), "maxdeletedid", formatId(maxDeletedId)],
    ["xsetid", key, formatId(lastId), "entriesadded", `${entriesAdded}`],
  ];
}
