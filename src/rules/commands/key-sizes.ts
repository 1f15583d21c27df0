import { LRUCache } from "lru-cache";

/** Lower bounds: a key is at least this large. */
export interface KeySize {
  elements: number;
  bytes: number;
  /** The most elements added by one command, known even when no reply comes. */
  largestAdd: number;
  expiresMs: number;
}

/**
 * The sizes of recently used keys. A record is replaced, never reset, so a late reply to an earlier
 * command updates only the record that was current when that command was sent.
 */
export class KeySizes {
  readonly #byKey = new LRUCache<string, KeySize>({ max: 10_000 });

  find(key: string, timeMs: number): KeySize | undefined {
    if (this.#byKey.size === 0) return undefined;
    const size = this.#byKey.get(key);
    return size && size.expiresMs > timeMs ? size : undefined;
  }

  track(key: string, timeMs: number): KeySize {
    return this.find(key, timeMs) ?? this.#start(key, Infinity);
  }

  /** The key may have lost elements, but keeps its TTL. */
  shrink(key: string, timeMs: number): void {
    const size = this.find(key, timeMs);
    if (size) this.#start(key, size.expiresMs);
  }

  forget(key: string): void {
    // Not `delete`: when that empties an LRUCache, it wipes every slot, which takes 30 µs.
    const size = this.find(key, -Infinity);
    if (size) size.expiresMs = -Infinity;
  }

  rename(from: string, to: string, timeMs: number): void {
    const size = this.find(from, timeMs);
    if (size) this.#byKey.set(to, { ...size });
    else this.forget(to);
    this.forget(from);
  }

  clear(): void {
    this.#byKey.clear();
  }

  #start(key: string, expiresMs: number): KeySize {
    const size = { elements: 0, bytes: 0, largestAdd: 0, expiresMs };
    this.#byKey.set(key, size);
    return size;
  }
}
