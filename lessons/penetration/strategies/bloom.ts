import { hash } from "node:crypto";
import type { Cache, CacheContext } from "cachedrill";

// A Bloom filter (Bloom, 1970) in a Redis bitmap. About ten bits a
// row and seven hashes let 1% of absent ids through.
export const BITS = 48_000;
export const HASHES = 7;
const FILTER = "shop:item-filter";
const BUILT = BITS; // One more bit, set once every id is in.
const REBUILD_MS = 60_000;

function bitsOf(id: number): number[] {
  const digest = hash("sha256", String(id), "buffer");
  return Array.from(
    { length: HASHES },
    (_, nth) => digest.readUInt32LE(nth * 4) % BITS,
  );
}

export default function create(context: CacheContext): Cache {
  const { redis, db, ttlSeconds } = context;
  const ttlMs = (): number =>
    Math.round(ttlSeconds * 1000 * (1 + Math.random()));

  async function setBits(bits: number[]): Promise<void> {
    const writes = bits.flatMap((bit) => ["SET", "u1", bit, 1]);
    await redis.call("BITFIELD", FILTER, ...writes);
    await redis.pexpire(FILTER, 10 * REBUILD_MS);
  }

  // The filter says "no" or "maybe". If it is lost, all is "maybe".
  async function mayExist(id: number): Promise<boolean> {
    const reads = [BUILT, ...bitsOf(id)].flatMap((bit) => [
      "GET",
      "u1",
      bit,
    ]);
    const reply = await redis.call("BITFIELD_RO", FILTER, ...reads);
    const [built, ...bits] = reply as number[];
    return !built || bits.every(Boolean);
  }

  async function addAllRows(): Promise<void> {
    const ids = await db.ids();
    while (ids.length > 0)
      await setBits(ids.splice(0, 100).flatMap(bitsOf));
    await setBits([BUILT]);
  }

  return {
    async start() {
      await addAllRows();
      setInterval(() => addAllRows().catch(console.error), REBUILD_MS);
    },

    async get(id) {
      const key = `shop:item:${id}`;
      const cached = await redis.get(key);
      if (cached !== null) return JSON.parse(cached);
      if (!(await mayExist(id))) return null;

      const row = await db.find(id);
      if (row === null) return null;
      await redis.set(key, JSON.stringify(row), "PX", ttlMs());
      return row;
    },

    async update(id, value) {
      await setBits(bitsOf(id)); // First: "maybe" is always safe.
      await db.update(id, value);
      await redis.del(`shop:item:${id}`);
    },
  };
}
