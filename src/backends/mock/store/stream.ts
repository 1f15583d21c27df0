import { MAX_ID, type StreamId } from "../protocol/stream-id.ts";
import type { ConsumerGroup } from "./consumer-group.ts";
import { allocation, OBJECT_BYTES } from "./memory.ts";
import { bisect } from "./ranking.ts";
import { addToNode, hasRoom, openNode, type StreamEntry, type StreamNode } from "./stream-node.ts";

const STREAM_BYTES = 324;
/** What MEMORY USAGE charges for a node's place in the radix tree. */
const NODE_INDEX_BYTES = 500;
/** The newest node has room reserved. */
const OPEN_NODE_BYTES = 4096;

export interface Trim {
  readonly maxLength: number;
  readonly minId: StreamId;
  /** Only whole nodes go, and no more than `limit` entries. */
  readonly isApproximate: boolean;
  readonly limit: number;
}

/** Unlike the other collections, a stream outlives its last entry. */
export class Stream {
  readonly type = "stream";
  readonly encoding = "stream";
  readonly nodes: StreamNode[] = [];
  readonly groups = new Map<string, ConsumerGroup>();
  size = 0;
  lastId: StreamId = 0n;
  maxDeletedId: StreamId = 0n;
  entriesAdded = 0n;
  #nodeBytes = 0;

  get firstId(): StreamId {
    return this.nodes[0]?.entries[0]!.id ?? 0n;
  }

  get bytes(): number {
    const open = this.nodes.at(-1);
    const reserved = open ? Math.max(OPEN_NODE_BYTES - allocation(open.bytes), 0) : 0;
    const groups = this.groups.values().reduce((sum, group) => sum + group.bytes, 0);
    return OBJECT_BYTES + STREAM_BYTES + this.#nodeBytes + reserved + groups;
  }

  append(entry: StreamEntry): void {
    let node = this.nodes.at(-1);
    if (node && hasRoom(node, entry)) this.#nodeBytes -= bytesOf(node);
    else this.nodes.push((node = openNode(entry)));
    addToNode(node, entry);
    this.#nodeBytes += bytesOf(node);
    this.size++;
    this.entriesAdded++;
    this.lastId = entry.id;
  }

  get(id: StreamId): StreamEntry | undefined {
    return this.range(id, id, 1)[0];
  }

  /** Both ends are included. */
  range(start = 0n, end = MAX_ID, count = Infinity, reverse = false): StreamEntry[] {
    const found: StreamEntry[] = [];
    const [first, last] = [this.#nodeOf(start), Math.min(this.#nodeOf(end), this.nodes.length - 1)];
    for (let step = 0; step <= last - first && found.length < count; step++) {
      const { entries } = this.nodes[reverse ? last - step : first + step]!;
      const inside = entries.filter(({ id }) => id >= start && id <= end);
      found.push(...(reverse ? inside.reverse() : inside));
    }
    return found.slice(0, count);
  }

  delete(id: StreamId): boolean {
    const index = this.#nodeOf(id);
    const offset = this.nodes[index]?.entries.findIndex((entry) => entry.id === id) ?? -1;
    if (offset < 0) return false;
    this.#remove(index, offset, 1);
    if (id > this.maxDeletedId) this.maxDeletedId = id;
    return true;
  }

  /** Returns how many entries went. */
  trim({ maxLength, minId, isApproximate, limit }: Trim): number {
    const before = this.size;
    while (this.size > 0) {
      const { entries, lastId } = this.nodes[0]!;
      if (before - this.size + entries.length > limit) break;
      const isWhole = this.size - entries.length >= maxLength || lastId < minId;
      if (!isWhole && isApproximate) break;
      const excess = Math.max(
        this.size - maxLength,
        bisect(entries, ({ id }) => id < minId),
      );
      this.#remove(0, 0, excess);
      if (!isWhole) break;
    }
    return before - this.size;
  }

  /** Whether an entry was deleted from here on, which makes counting entries unreliable. */
  hasGapFrom(id: StreamId): boolean {
    return this.size > 0 && this.maxDeletedId >= this.firstId && this.maxDeletedId >= id;
  }

  /** How many entries were ever added up to this ID, if that can be known. */
  countUpTo(id: StreamId): bigint | undefined {
    if (this.entriesAdded === 0n || id === this.lastId) return this.entriesAdded;
    if (id > this.lastId) return undefined;
    if (this.size === 0) return this.entriesAdded;
    if (this.hasGapFrom(0n) || id > this.firstId) return undefined;
    return this.entriesAdded - BigInt(this.size) + (id === this.firstId ? 1n : 0n);
  }

  copy(): Stream {
    const { size, lastId, maxDeletedId, entriesAdded } = this;
    const copy = Object.assign(new Stream(), { size, lastId, maxDeletedId, entriesAdded });
    for (const node of this.nodes) copy.nodes.push({ ...node, entries: [...node.entries] });
    for (const [name, group] of this.groups) copy.groups.set(name, group.copy());
    copy.#nodeBytes = this.#nodeBytes;
    return copy;
  }

  /** The first node with an entry at or after the ID. */
  #nodeOf(id: StreamId): number {
    return bisect(this.nodes, ({ entries }) => entries.at(-1)!.id < id);
  }

  #remove(index: number, offset: number, count: number): void {
    const node = this.nodes[index]!;
    this.size -= node.entries.splice(offset, count).length;
    if (node.entries.length > 0) return;
    this.nodes.splice(index, 1);
    this.#nodeBytes -= bytesOf(node);
  }
}

const bytesOf = (node: StreamNode): number => NODE_INDEX_BYTES + allocation(node.bytes);
