// The lengths, strings and times that an RDB file is made of.
const FOURTEEN_BITS = 0x40;
const THIRTY_TWO_BITS = 0x80;
const SIXTY_FOUR_BITS = 0x81;

export const byte = String.fromCharCode;

/** The low `size` bytes of an integer, least significant first. */
export function littleEndian(value: number | bigint, size: number): string {
  const bytes = Buffer.alloc(8);
  bytes.writeBigUInt64LE(BigInt.asUintN(64, BigInt(value)));
  return bytes.toString("latin1", 0, size);
}

const bigEndian = (value: number | bigint, size: number): string =>
  littleEndian(value, size).split("").reverse().join("");

export function lengthOf(value: number | bigint): string {
  if (value < 0 || value >= 2 ** 32) return byte(SIXTY_FOUR_BITS) + bigEndian(value, 8);
  const length = Number(value);
  if (length < 2 ** 6) return byte(length);
  if (length < 2 ** 14) return byte(FOURTEEN_BITS | (length >> 8), length & 0xff);
  return byte(THIRTY_TWO_BITS) + bigEndian(length, 4);
}

export const stringOf = (text: string): string => lengthOf(text.length) + text;

export function listOf<Item>(items: readonly Item[], encode: (item: Item) => string): string {
  return lengthOf(items.length) + items.map(encode).join("");
}

/** Throws a RangeError past the end. */
export class RdbReader {
  readonly #text: string;
  readonly #bytes: Buffer;
  #offset = 0;

  constructor(text: string) {
    this.#text = text;
    this.#bytes = Buffer.from(text, "latin1");
  }

  raw(size: number): string {
    return this.#text.slice(this.#skip(size), this.#offset);
  }

  byte(): number {
    return this.#bytes.readUInt8(this.#skip(1));
  }

  uint32(): number {
    return this.#bytes.readUInt32LE(this.#skip(4));
  }

  time(): bigint {
    return this.#bytes.readBigInt64LE(this.#skip(8));
  }

  bigEndian64(): bigint {
    return this.#bytes.readBigUInt64BE(this.#skip(8));
  }

  unsigned(): bigint {
    if (this.#bytes[this.#offset] !== SIXTY_FOUR_BITS) return BigInt(this.length());
    this.#skip(1);
    return this.bigEndian64();
  }

  length(): number {
    const first = this.byte();
    if (first < FOURTEEN_BITS) return first;
    if (first < THIRTY_TWO_BITS) return ((first - FOURTEEN_BITS) << 8) | this.byte();
    return this.#bytes.readUInt32BE(this.#skip(4));
  }

  string(): string {
    return this.raw(this.length());
  }

  list<Item>(read: () => Item, length = this.length()): Item[] {
    if (length > this.#bytes.length) throw new RangeError("More items than bytes");
    return Array.from({ length }, read);
  }

  #skip(size: number): number {
    if (this.#offset + size > this.#bytes.length) throw new RangeError("Unexpected end");
    return (this.#offset += size) - size;
  }
}
