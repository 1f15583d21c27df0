import Denque from "denque";
import { allocation, LISTPACK_HEADER_BYTES, listpackEntryBytes, OBJECT_BYTES } from "./memory.ts";

const QUICKLIST_BYTES = 40;
const NODE_BYTES = 40;
const NODE_CAPACITY_BYTES = 8192;

export type End = "left" | "right";

export class List {
  readonly type = "list";
  readonly encoding = "quicklist";
  readonly #items = new Denque<string>();
  #itemBytes = 0;

  get size(): number {
    return this.#items.length;
  }

  get bytes(): number {
    const fullNodes = Math.floor(this.#itemBytes / NODE_CAPACITY_BYTES);
    const lastNode = allocation(LISTPACK_HEADER_BYTES + (this.#itemBytes % NODE_CAPACITY_BYTES));
    const nodes = fullNodes * (NODE_BYTES + NODE_CAPACITY_BYTES) + NODE_BYTES + lastNode;
    return OBJECT_BYTES + QUICKLIST_BYTES + nodes;
  }

  copy(): List {
    const copy = new List();
    for (const item of this.#items.toArray()) copy.push("right", item);
    return copy;
  }

  at(index: number): string | undefined {
    return this.#items.peekAt(index);
  }

  slice(start: number, end: number): string[] {
    return Array.from({ length: end - start }, (_, offset) => this.at(start + offset)!);
  }

  push(end: End, item: string): void {
    if (end === "left") this.#items.unshift(item);
    else this.#items.push(item);
    this.#itemBytes += listpackEntryBytes(item);
  }

  /** Removes up to `count` items, and returns them in the order they came off. */
  pop(end: End, count: number): string[] {
    return Array.from({ length: Math.min(count, this.size) }, () => {
      const item = (end === "left" ? this.#items.shift() : this.#items.pop())!;
      this.#itemBytes -= listpackEntryBytes(item);
      return item;
    });
  }

  /** Replaces the items from `start` up to `end`, working in from the nearer end of the list. */
  splice(start: number, end: number, replacements: readonly string[]): void {
    const side = start < this.size - end ? "left" : "right";
    const setAside = this.pop(side, side === "left" ? start : this.size - end);
    this.pop(side, end - start);
    const inwardFirst = side === "left" ? replacements.toReversed() : replacements;
    for (const item of [...inwardFirst, ...setAside.reverse()]) this.push(side, item);
  }
}
