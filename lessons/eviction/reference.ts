import { type Lab, type Reference, reportAlive, type StrategyModule } from "cachedrill";
import type { Occupancy } from "./memory.ts";

/** Ids in one pass of `nextReads`, which bounds its memory. */
const IDS_PER_PASS = 1_000_000;

/** Runs a strategy that is computed rather than asked of Redis. */
export class ComputedCache {
  readonly #reference: Reference;
  readonly #capacity: number;
  readonly #nextReads: Int32Array | undefined;
  #position = 0;
  #misses = 0;

  /** `future` gives all the ids to come, and is called only for a reference that needs them. */
  static async start(
    lab: Lab<"capacity">,
    strategy: StrategyModule,
    future: () => Promise<ArrayLike<number>>,
  ): Promise<ComputedCache> {
    // The prompt still needs a Redis to talk to.
    await lab.startRedis();
    lab.notes.set("computed", { id: "notes.computed" });
    const { capacity } = lab.params;
    const reference = strategy.default(capacity as never) as Reference;
    const next = strategy.needsFuture ? await nextReads(lab, await future()) : undefined;
    return new ComputedCache(reference, capacity, next);
  }

  private constructor(reference: Reference, capacity: number, next: Int32Array | undefined) {
    this.#reference = reference;
    this.#capacity = capacity;
    this.#nextReads = next;
  }

  /** True for a hit. */
  read(id: number): boolean {
    const hit = this.#reference.read(id, this.#nextReads?.[this.#position++] ?? Infinity);
    if (!hit) this.#misses++;
    return hit;
  }

  has(id: number): boolean {
    return this.#reference.keys.has(id);
  }

  async occupancy(): Promise<Occupancy> {
    const keys = this.#reference.keys.size;
    return { keys, fraction: keys / this.#capacity, evictions: this.#misses - keys };
  }
}

/** For each read, the position of the next one of the same id. */
async function nextReads(lab: Lab, ids: ArrayLike<number>): Promise<Int32Array> {
  const next = new Int32Array(ids.length);
  const passes = Math.ceil(ids.length / IDS_PER_PASS);
  for (let pass = 0; pass < passes; pass++) {
    const seenAt = new Map<number, number>();
    for (let position = ids.length - 1; position >= 0; position--) {
      const id = ids[position]!;
      if ((id >>> 0) % passes !== pass) continue;
      next[position] = seenAt.get(id) ?? ids.length;
      seenAt.set(id, position);
    }
    await reportAlive(lab);
  }
  return next;
}
