// A Bloom filter in a bitmap, built when a reader finds it gone, with cached nulls behind it.
import { hash } from "node:crypto";
import type { Cache, CacheContext } from "cachedrill";

const BITS = 65_536;
const ADD = `for _, bit in ipairs(ARGV) do redis.call("setbit", KEYS[1], bit, 1) end`;
// The first bit says that the filter is whole.
const TEST = `
  for nth, bit in ipairs(ARGV) do
    if redis.call("getbit", KEYS[1], bit) == 0 then return nth == 1 and -1 or 0 end
  end
  return 1`;

function bitsOf(id: number): number[] {
  const digest = hash("md5", String(id), "buffer");
  return [0, 2, 4, 6].map((offset) => digest.readUInt16LE(offset));
}

export default function create({ redis, db }: CacheContext): Cache {
  let building: Promise<unknown> | undefined;

  async function build(): Promise<void> {
    const ids = await db.ids();
    while (ids.length > 0) await redis.eval(ADD, 1, "bloom", ...ids.splice(0, 200).flatMap(bitsOf));
    await redis.multi().setbit("bloom", BITS, 1).expire("bloom", 60).exec();
  }

  async function mayExist(id: number): Promise<boolean> {
    const answer = await redis.eval(TEST, 1, "bloom", BITS, ...bitsOf(id));
    if (answer !== -1) return answer === 1;
    await (building ??= build().finally(() => (building = undefined)));
    return mayExist(id);
  }

  return {
    async get(id) {
      const cached = await redis.get(`row:${id}`);
      if (cached !== null) return JSON.parse(cached);
      if (!(await mayExist(id))) return null;
      const row = await db.find(id);
      await redis.setex(`row:${id}`, row === null ? 5 : 45, JSON.stringify(row));
      return row;
    },

    async update(id, value) {
      await db.update(id, value);
      await redis.eval(ADD, 1, "bloom", ...bitsOf(id));
      await redis.unlink(`row:${id}`);
    },
  };
}
