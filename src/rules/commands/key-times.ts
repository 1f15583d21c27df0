const SLOTS = 2 ** 17;

/** FNV-1a. */
export function hashKey(key: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < key.length; index++) {
    hash = Math.imul(hash ^ key.charCodeAt(index), 0x01000193);
  }
  return hash;
}

/**
 * The latest time noted for each key, in fixed memory. Keys may share a slot, so an answer can be
 * too late but never too early: unlike a cache, it does not forget.
 */
export class KeyTimes {
  readonly #times = new Float64Array(SLOTS).fill(-Infinity);

  get(key: string): number {
    return this.#times[slotOf(key)] ?? -Infinity;
  }

  /** Returns the time noted before. */
  raise(key: string, timeMs: number): number {
    const slot = slotOf(key);
    const before = this.#times[slot] ?? -Infinity;
    if (timeMs > before) this.#times[slot] = timeMs;
    return before;
  }
}

function slotOf(key: string): number {
  const hash = hashKey(key);
  return (hash ^ (hash >>> 15)) & (SLOTS - 1);
}
