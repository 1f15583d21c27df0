import { error, lacks } from "./errors.ts";

/** A command's name, then its arguments. */
export type Request = readonly string[];

const ASTERISK = 0x2a;
const DOLLAR = 0x24;
const ZERO = 0x30;
const CARRIAGE_RETURN = 0x0d;
const MAX_LENGTH = 512 * 1024 * 1024;
const INCOMPLETE = -1;

/** Cuts a RESP byte stream into requests, wherever its chunks happen to end. */
export class RequestParser {
  #input = "";
  #offset = 0;
  #request: string[] = [];
  #missingWords = 0;
  #wordLength = INCOMPLETE;

  feed(chunk: string): void {
    this.#input = this.#input.slice(this.#offset) + chunk;
    this.#offset = 0;
  }

  /** The next whole request, if one has arrived. Throws on bytes that are not RESP. */
  next(): Request | undefined {
    while (this.#missingWords === 0) {
      const count = this.#readLength(ASTERISK);
      if (count === INCOMPLETE) return undefined;
      this.#missingWords = count;
      this.#request = [];
    }
    while (this.#missingWords > 0) {
      if (this.#wordLength === INCOMPLETE) this.#wordLength = this.#readLength(DOLLAR);
      const end = this.#offset + this.#wordLength;
      if (this.#wordLength === INCOMPLETE || end + 2 > this.#input.length) return undefined;
      this.#request.push(this.#input.slice(this.#offset, end));
      this.#offset = end + 2;
      this.#wordLength = INCOMPLETE;
      this.#missingWords--;
    }
    return this.#request;
  }

  #readLength(marker: number): number {
    const input = this.#input;
    const start = this.#offset;
    if (start === input.length) return INCOMPLETE;
    if (input.charCodeAt(start) !== marker) {
      throw marker === ASTERISK
        ? lacks("inline commands")
        : error(`Protocol error: expected '$', got '${input[start]}'`);
    }
    let length = 0;
    for (let at = start + 1; at + 1 < input.length; at++) {
      const code = input.charCodeAt(at);
      if (code === CARRIAGE_RETURN && at > start + 1) {
        this.#offset = at + 2;
        return length;
      }
      length = length * 10 + code - ZERO;
      if (code < ZERO || code > ZERO + 9 || length > MAX_LENGTH) {
        throw error(`Protocol error: invalid ${marker === DOLLAR ? "bulk" : "multibulk"} length`);
      }
    }
    return INCOMPLETE;
  }
}
