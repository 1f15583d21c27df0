// Redis's HyperLogLog arithmetic, so that the same elements give the same count.
const INDEX_BITS = 14n;
const HASH_BITS_LEFT = 50;
const SEED = 0xadc83b19n;
const MULTIPLIER = 0xc6a4a7935bd1e995n;

export const REGISTER_COUNT = 2 ** Number(INDEX_BITS);

const times = (value: bigint): bigint => BigInt.asUintN(64, value * MULTIPLIER);
const folded = (value: bigint): bigint => value ^ (value >> 47n);

/** Austin Appleby's MurmurHash64A. */
function murmur(text: string): bigint {
  const padded = Buffer.from(text + "\0".repeat(8), "latin1");
  let hash = SEED ^ times(BigInt(text.length));
  for (let offset = 0; offset < text.length; offset += 8) {
    const block = padded.readBigUInt64LE(offset);
    hash = times(hash ^ (offset + 8 <= text.length ? times(folded(times(block))) : block));
  }
  return folded(times(folded(hash)));
}

/** The register that an element falls in, and the place of the first one-bit in the rest of its hash. */
export function observe(element: string): [register: number, rank: number] {
  const hash = murmur(element);
  let rank = 1;
  for (let rest = hash >> INDEX_BITS; rank <= HASH_BITS_LEFT && (rest & 1n) === 0n; rest >>= 1n)
    rank++;
  return [Number(hash % BigInt(REGISTER_COUNT)), rank];
}

/** From Otmar Ertl, "New cardinality estimation algorithms for HyperLogLog sketches". */
export function estimate(registers: Uint8Array): number {
  const histogram = new Uint32Array(64);
  for (const rank of registers) histogram[rank]!++;
  let sum = REGISTER_COUNT * tau(1 - histogram[HASH_BITS_LEFT + 1]! / REGISTER_COUNT);
  for (let rank = HASH_BITS_LEFT; rank >= 1; rank--) sum = (sum + histogram[rank]!) / 2;
  sum += REGISTER_COUNT * sigma(histogram[0]! / REGISTER_COUNT);
  return Math.round(((Math.LOG2E / 2) * REGISTER_COUNT ** 2) / sum);
}

function sigma(share: number): number {
  if (share === 1) return Infinity;
  let sum = share;
  for (let power = share, weight = 1, before = NaN; sum !== before; weight *= 2) {
    before = sum;
    power *= power;
    sum += power * weight;
  }
  return sum;
}

function tau(share: number): number {
  if (share === 0 || share === 1) return 0;
  let sum = 1 - share;
  for (let root = share, weight = 0.5, before = NaN; sum !== before; weight /= 2) {
    before = sum;
    root = Math.sqrt(root);
    sum -= (1 - root) ** 2 * weight;
  }
  return sum / 3;
}
