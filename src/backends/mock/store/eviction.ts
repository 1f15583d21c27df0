// Follows performEvictions and evictionPoolPopulate in Redis 7.0's evict.c.
import type { Database, Entry } from "./database.ts";
import type { Dict } from "./dict.ts";
import type { Store } from "./store.ts";
import { frequency, idleSeconds, MAX_COUNTER } from "./usage.ts";

const POOL_SIZE = 16;

/** The key with the highest score goes first. */
type Score = (store: Store, entry: Entry) => number;

interface Policy {
  readonly keysOf: (db: Database) => Dict<Entry>;
  /** Without one, any key will do. */
  readonly score?: Score;
}

interface Victim {
  readonly db: Database;
  readonly key: string;
}

const allKeys: Policy["keysOf"] = (db) => db.entries;
const volatileKeys: Policy["keysOf"] = (db) => db.volatile;
const lru: Score = (store, { usage }) => idleSeconds(store, usage) * 1000;
const lfu: Score = (store, { usage }) => MAX_COUNTER - frequency(store, usage);
// Above every other score, as in Redis, for when the policy changes and the pool stays.
const ttl: Score = (_store, { deadline }) => Number.MAX_SAFE_INTEGER - Number(deadline);

const POLICIES: Readonly<Record<string, Policy | undefined>> = {
  "allkeys-lru": { keysOf: allKeys, score: lru },
  "allkeys-lfu": { keysOf: allKeys, score: lfu },
  "allkeys-random": { keysOf: allKeys },
  "volatile-lru": { keysOf: volatileKeys, score: lru },
  "volatile-lfu": { keysOf: volatileKeys, score: lfu },
  "volatile-random": { keysOf: volatileKeys },
  "volatile-ttl": { keysOf: volatileKeys, score: ttl },
};

/** Keeps a store within `maxmemory`. */
export class Eviction {
  readonly #store: Store;
  /** The best victims sampled so far, best last. A key's score is not renewed when it is used. */
  readonly #pool: (Victim & { readonly score: number })[] = [];
  #nextDatabase = 0;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Runs before each command. False if memory is still over the limit. */
  makeRoom(): boolean {
    const store = this.#store;
    const { maxmemory, "maxmemory-policy": policyName } = store.config;
    if (maxmemory === "0") return true;
    const policy = POLICIES[policyName];
    const limit = Number(maxmemory);
    while (store.usedMemory > limit) {
      const victim = policy && this.#choose(policy);
      if (!victim) return false;
      victim.db.evict(victim.key);
      store.log.commit();
    }
    return true;
  }

  #choose({ keysOf, score }: Policy): Victim | undefined {
    const databases = this.#store.databases.filter((db) => keysOf(db).size > 0);
    if (databases.length === 0) return undefined;
    if (!score) {
      const db = databases[this.#nextDatabase++ % databases.length]!;
      return { db, key: keysOf(db).keyAt(this.#randomSlot(keysOf(db))) };
    }
    for (;;) {
      for (const db of databases) this.#sample(db, keysOf(db), score);
      for (let best = this.#pool.pop(); best; best = this.#pool.pop()) {
        if (keysOf(best.db).has(best.key)) return best;
      }
    }
  }

  #sample(db: Database, keys: Dict<Entry>, scoreOf: Score): void {
    const pool = this.#pool;
    const samples = Number(this.#store.config["maxmemory-samples"]);
    for (let sample = 0; sample < Math.min(samples, keys.size); sample++) {
      const slot = keys.size <= samples ? sample : this.#randomSlot(keys);
      const score = scoreOf(this.#store, keys.valueAt(slot));
      if (pool.length === POOL_SIZE) {
        if (score <= pool[0]!.score) continue;
        pool.shift();
      }
      let place = pool.length;
      for (; place > 0 && pool[place - 1]!.score >= score; place--) pool[place] = pool[place - 1]!;
      pool[place] = { db, key: keys.keyAt(slot), score };
    }
  }

  #randomSlot(keys: Dict<Entry>): number {
    return Math.floor(this.#store.host.random() * keys.size);
  }
}
