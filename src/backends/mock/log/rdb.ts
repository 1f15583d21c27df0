// The RDB format, in its plain encodings only: no compression, listpacks or checksum.
import type { KeyDump } from "./snapshot.ts";

export const RDB_HEADER = "REDIS0010";

const DEADLINE = 0xfc;
const SELECT_DB = 0xfe;
const END = 0xff;
/** Zeros tell Redis that there is no checksum. */
const TRAILER = `\xff${"\0".repeat(8)}`;
const FOURTEEN_BITS = 0x40;
const THIRTY_TWO_BITS = 0x80;
/** The command that makes each type, in the order of the types' numbers. */
const COMMANDS = ["set", "rpush", "sadd", "zadd", "hset"];
const wordsPerItem = (command: string): number => (/^(?:zadd|hset)$/.test(command) ? 2 : 1);

const byte = String.fromCharCode;

function lengthOf(length: number): string {
  if (length < 2 ** 6) return byte(length);
  if (length < 2 ** 14) return byte(FOURTEEN_BITS | (length >> 8), length & 0xff);
  return byte(THIRTY_TWO_BITS, ...[24, 16, 8, 0].map((shift) => (length >> shift) & 0xff));
}

const stringOf = (text: string): string => lengthOf(text.length) + text;

/** ZADD takes each score before its member, and the file has it after. */
function reorder(command: string, words: string[]): string[] {
  return command === "zadd" ? words.map((_, index) => words[index ^ 1]!) : words;
}

export function encodeRdb(keys: readonly KeyDump[]): string {
  const time = Buffer.alloc(8);
  let text = RDB_HEADER;
  let selected: number | undefined;
  for (const { db, request, deadline } of keys) {
    const [command = "", key = "", ...words] = request;
    if (db !== selected) text += byte(SELECT_DB) + lengthOf((selected = db));
    if (deadline !== undefined) {
      time.writeBigInt64LE(BigInt(deadline));
      text += byte(DEADLINE) + time.toString("latin1");
    }
    text += byte(COMMANDS.indexOf(command)) + stringOf(key);
    if (command !== "set") text += lengthOf(words.length / wordsPerItem(command));
    text += reorder(command, words).map(stringOf).join("");
  }
  return text + TRAILER;
}

/** Reads what `encodeRdb` writes, and throws a RangeError on anything else. */
export function decodeRdb(text: string): KeyDump[] {
  const bytes = Buffer.from(text, "latin1");
  let offset = RDB_HEADER.length;
  const skip = (count: number): number => (offset += count) - count;
  const readByte = (): number => bytes.readUInt8(skip(1));
  const readLength = (): number => {
    const first = readByte();
    if (first < FOURTEEN_BITS) return first;
    if (first < THIRTY_TWO_BITS) return ((first - FOURTEEN_BITS) << 8) | readByte();
    return bytes.readUInt32BE(skip(4));
  };
  const readString = (): string => text.slice(skip(readLength()), offset);

  if (!text.startsWith(RDB_HEADER)) throw new RangeError("Wrong signature");
  const keys: KeyDump[] = [];
  let db = 0;
  let deadline: bigint | undefined;
  for (let code = readByte(); code !== END; code = readByte()) {
    if (code === SELECT_DB) db = readLength();
    else if (code === DEADLINE) deadline = bytes.readBigInt64LE(skip(8));
    else {
      const command = COMMANDS[code];
      if (command === undefined) throw new RangeError(`Unknown type ${code}`);
      const key = readString();
      const length = command === "set" ? 1 : readLength() * wordsPerItem(command);
      const words = reorder(command, Array.from({ length }, readString));
      keys.push({ db, request: [command, key, ...words], deadline });
      deadline = undefined;
    }
  }
  return keys;
}
