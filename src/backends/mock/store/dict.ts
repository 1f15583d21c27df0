const MIN_BUCKETS = 4;
const SHRINK_BELOW_FILL = 0.1;

/** A map that can also be sampled and scanned by cursor, in constant time a key. */
export class Dict<Value> {
  readonly #slots = new Map<string, number>();
  readonly #keys: string[] = [];
  readonly #values: Value[] = [];
  #buckets = 0;

  get size(): number {
    return this.#keys.length;
  }

  /** What Redis's hash table would take, which doubles when full and is slow to shrink. */
  get tableBytes(): number {
    return this.#buckets * 8;
  }

  has(key: string): boolean {
    return this.#slots.has(key);
  }

  get(key: string): Value | undefined {
    const slot = this.#slots.get(key);
    return slot === undefined ? undefined : this.#values[slot];
  }

  set(key: string, value: Value): void {
    const slot = this.#slots.get(key);
    if (slot !== undefined) {
      this.#values[slot] = value;
      return;
    }
    this.#slots.set(key, this.size);
    this.#keys.push(key);
    this.#values.push(value);
    if (this.size > this.#buckets) this.#fitBuckets();
  }

  delete(key: string): boolean {
    const slot = this.#slots.get(key);
    if (slot === undefined) return false;
    this.#slots.delete(key);
    const lastKey = this.#keys.pop()!;
    const lastValue = this.#values.pop()!;
    if (slot < this.size) {
      this.#keys[slot] = lastKey;
      this.#values[slot] = lastValue;
      this.#slots.set(lastKey, slot);
    }
    if (this.size < this.#buckets * SHRINK_BELOW_FILL) this.#fitBuckets();
    return true;
  }

  /** In the order they were added. */
  keys(): string[] {
    return [...this.#slots.keys()];
  }

  /** Slots run from 0 to `size - 1` with no gaps, so a random slot is a random key. */
  keyAt(slot: number): string {
    return this.#keys[slot]!;
  }

  valueAt(slot: number): Value {
    return this.#values[slot]!;
  }

  /**
   * Walks the slots downwards. A deletion only ever moves a key down, so, as in Redis, a key that
   * stays throughout is returned at least once, and perhaps twice.
   */
  scan(cursor: number, count: number): { cursor: number; keys: string[] } {
    const end = cursor === 0 ? this.size : Math.min(cursor, this.size);
    const start = Math.max(end - count, 0);
    return { cursor: start, keys: this.#keys.slice(start, end) };
  }

  #fitBuckets(): void {
    this.#buckets = Math.max(MIN_BUCKETS, 2 ** Math.ceil(Math.log2(this.size)));
  }
}
