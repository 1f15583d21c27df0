// Redis packs a stream's entries into nodes, and writes each relative to the first of its node.
import { partsOf, type StreamId } from "../protocol/stream-id.ts";
import { LISTPACK_HEADER_BYTES, listpackEntryBytes } from "./memory.ts";

export interface StreamEntry {
  readonly id: StreamId;
  /** Fields and values in turn. */
  readonly words: readonly string[];
}

export interface StreamNode {
  /** The entry that opened the node, even if it has been deleted. */
  readonly master: StreamEntry;
  entries: StreamEntry[];
  /** Deleted entries keep their room, so they count in these three. */
  slots: number;
  bytes: number;
  lastId: StreamId;
}

export const SAME_FIELDS = "2";
const MAX_NODE_ENTRIES = 100;
const MAX_NODE_BYTES = 4096;

const fieldsOf = ({ words }: StreamEntry): string[] => words.filter((_, at) => at % 2 === 0);
const sizeOf = (items: string[]): number =>
  items.reduce((sum, item) => sum + listpackEntryBytes(item), 0);

export function openNode(master: StreamEntry): StreamNode {
  const bytes = LISTPACK_HEADER_BYTES + sizeOf(headerItems(master, 0));
  return { master, entries: [], slots: 0, bytes, lastId: master.id };
}

export function hasRoom(node: StreamNode, { words }: StreamEntry): boolean {
  const bytes = words.reduce((sum, word) => sum + word.length, node.bytes);
  return node.slots < MAX_NODE_ENTRIES && bytes < MAX_NODE_BYTES;
}

export function addToNode(node: StreamNode, entry: StreamEntry): void {
  node.entries.push(entry);
  node.slots++;
  node.bytes += sizeOf(entryItems(node.master, entry));
  node.lastId = entry.id;
}

export function headerItems(master: StreamEntry, count: number): string[] {
  const fields = fieldsOf(master);
  return [`${count}`, "0", `${fields.length}`, ...fields, "0"];
}

export function entryItems(master: StreamEntry, entry: StreamEntry): string[] {
  const origin = partsOf(master.id);
  const offsets = partsOf(entry.id).map((part, at) => `${BigInt.asIntN(64, part - origin[at]!)}`);
  const { words } = entry;
  const isAlike =
    words.length === master.words.length &&
    words.every((word, at) => at % 2 === 1 || word === master.words[at]);
  const items = isAlike
    ? [SAME_FIELDS, ...offsets, ...words.filter((_, at) => at % 2 === 1)]
    : ["0", ...offsets, `${words.length / 2}`, ...words];
  return [...items, `${items.length}`];
}
