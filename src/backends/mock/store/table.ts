import { Dict } from "./dict.ts";
import { allocation, DICT_BYTES, LISTPACK_HEADER_BYTES, OBJECT_BYTES } from "./memory.ts";

export const MAX_PACKED_LENGTH = 64;

/**
 * What hashes, sets and sorted sets share. Redis packs a small one into a single allocation, and
 * turns it into a hash table for good once it outgrows that. Both sizes are kept up to date.
 */
export abstract class Table<Value> extends Dict<Value> {
  #packed = true;
  #packedBytes = LISTPACK_HEADER_BYTES;
  #looseBytes = DICT_BYTES;

  protected abstract staysPacked(key: string, value: Value): boolean;
  protected abstract packedSize(key: string, value: Value): number;
  protected abstract looseSize(key: string, value: Value): number;

  get packed(): boolean {
    return this.#packed;
  }

  unpack(): void {
    this.#packed = false;
  }

  copy(): this {
    const copy = new (this.constructor as new () => this)();
    if (!this.#packed) copy.unpack();
    for (const key of this.keys()) copy.set(key, this.get(key)!);
    return copy;
  }

  get bytes(): number {
    const contents = this.#packed
      ? allocation(this.#packedBytes)
      : this.#looseBytes + this.tableBytes;
    return OBJECT_BYTES + contents;
  }

  override set(key: string, value: Value): void {
    this.#count(key, this.get(key), -1);
    super.set(key, value);
    this.#packed &&= this.staysPacked(key, value);
    this.#count(key, value, 1);
  }

  override delete(key: string): boolean {
    this.#count(key, this.get(key), -1);
    return super.delete(key);
  }

  /** A packed collection comes back whole, whatever the cursor and count. */
  override scan(cursor: number, count: number): { cursor: number; keys: string[] } {
    return this.#packed ? { cursor: 0, keys: this.keys() } : super.scan(cursor, count);
  }

  #count(key: string, value: Value | undefined, sign: 1 | -1): void {
    if (value === undefined) return;
    if (this.#packed) this.#packedBytes += sign * this.packedSize(key, value);
    this.#looseBytes += sign * this.looseSize(key, value);
  }
}
