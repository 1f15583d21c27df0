import { error, lacks } from "../protocol/errors.ts";
import { stringBytes, type StringEncoding } from "./memory.ts";

const MB = 1024 * 1024;
export const MAX_STRING_BYTES = 512 * MB;
/** V8 cannot hold Redis's largest string, let alone a reply made from it. */
const MAX_MOCK_STRING_BYTES = 128 * MB;

function checkStringLength(length: number): void {
  if (length > MAX_STRING_BYTES) {
    throw error("string exceeds maximum allowed size (proto-max-bulk-len)");
  }
  if (length > MAX_MOCK_STRING_BYTES) throw lacks("strings over 128 MB");
}

/** A string that is edited in place, such as a bitmap, so that no edit copies it. */
export class Bytes {
  readonly type = "string";
  encoding: StringEncoding;
  #buffer: Buffer;
  #length: number;

  constructor(text: string, encoding: StringEncoding = "raw") {
    this.encoding = encoding;
    this.#buffer = Buffer.from(text, "latin1");
    this.#length = text.length;
  }

  get length(): number {
    return this.#length;
  }

  get bytes(): number {
    return stringBytes(this.#buffer.length, this.encoding);
  }

  /** Redis gives up a compact encoding as soon as a command means to edit the string. */
  markEdited(): void {
    this.encoding = "raw";
  }

  copy(): Bytes {
    return new Bytes(this.slice(), this.encoding);
  }

  /** Pads with zeros, reserving room ahead as Redis does. Says whether the string grew. */
  growTo(length: number): boolean {
    checkStringLength(length);
    this.markEdited();
    if (length <= this.#length) return false;
    if (length > this.#buffer.length) {
      const larger = Buffer.alloc(this.#length === 0 ? length : length + Math.min(length, MB));
      this.#buffer.copy(larger);
      this.#buffer = larger;
    }
    this.#length = length;
    return true;
  }

  slice(start = 0, end = this.#length): string {
    return this.#buffer.toString("latin1", start, Math.min(end, this.#length));
  }

  write(offset: number, text: string): void {
    this.growTo(offset + text.length);
    this.#buffer.write(text, offset, "latin1");
  }

  /** Leaves no room ahead. */
  replaceFrom(offset: number, text: string): void {
    this.#buffer = Buffer.from(this.slice(0, offset) + text, "latin1");
    this.#length = this.#buffer.length;
  }

  /** Zero beyond the end. */
  byteAt(index: number): number {
    return this.#buffer[index] ?? 0;
  }

  bitAt(offset: number): number {
    return (this.byteAt(Math.floor(offset / 8)) >> (7 - (offset & 7))) & 1;
  }

  setBit(offset: number, bit: number): void {
    const mask = 0x80 >> (offset & 7);
    const byte = this.byteAt(offset >>> 3);
    this.#buffer[offset >>> 3] = bit ? byte | mask : byte & ~mask;
  }
}
