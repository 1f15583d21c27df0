// The RDB format, in its plainest encodings: no compression or checksum.
import type { Request } from "../protocol/parser.ts";
import { Stream } from "../store/stream.ts";
import { byte, lengthOf, littleEndian, RdbReader, stringOf } from "./rdb-fields.ts";
import { decodeStream, encodeStream } from "./rdb-stream.ts";
import type { KeyDump } from "./snapshot.ts";

export const RDB_HEADER = "REDIS0010";

const DEADLINE = 0xfc;
const SELECT_DB = 0xfe;
const END = 0xff;
/** Zeros tell Redis that there is no checksum. */
const TRAILER = `\xff${"\0".repeat(8)}`;
const STREAM = 19;
/** The command that makes each type, in the order of the types' numbers. */
const COMMANDS = ["set", "rpush", "sadd", "zadd", "hset"];
const wordsPerItem = (command: string): number => (/^(?:zadd|hset)$/.test(command) ? 2 : 1);

/** ZADD takes each score before its member, and the file has it after. */
function reorder(command: string, words: string[]): string[] {
  return command === "zadd" ? words.map((_, index) => words[index ^ 1]!) : words;
}

export function encodeRdb(keys: readonly KeyDump[]): string {
  let text = RDB_HEADER;
  let selected: number | undefined;
  for (const { db, key, content, deadline } of keys) {
    if (db !== selected) text += byte(SELECT_DB) + lengthOf((selected = db));
    if (deadline !== undefined) text += byte(DEADLINE) + littleEndian(deadline, 8);
    text +=
      content instanceof Stream
        ? byte(STREAM) + stringOf(key) + encodeStream(content)
        : encodePlain(content);
  }
  return text + TRAILER;
}

function encodePlain([command = "", key = "", ...words]: Request): string {
  const length = command === "set" ? "" : lengthOf(words.length / wordsPerItem(command));
  const items = reorder(command, words).map(stringOf).join("");
  return byte(COMMANDS.indexOf(command)) + stringOf(key) + length + items;
}

/** Reads what `encodeRdb` writes, and throws a RangeError on anything else. */
export function decodeRdb(text: string): KeyDump[] {
  const reader = new RdbReader(text);
  if (reader.raw(RDB_HEADER.length) !== RDB_HEADER) throw new RangeError("Wrong signature");
  const keys: KeyDump[] = [];
  let db = 0;
  let deadline: bigint | undefined;
  for (let code = reader.byte(); code !== END; code = reader.byte()) {
    if (code === SELECT_DB) db = reader.length();
    else if (code === DEADLINE) deadline = reader.time();
    else {
      const key = reader.string();
      const content = code === STREAM ? decodeStream(reader) : decodePlain(reader, code, key);
      keys.push({ db, key, content, deadline });
      deadline = undefined;
    }
  }
  return keys;
}

function decodePlain(reader: RdbReader, type: number, key: string): Request {
  const command = COMMANDS[type];
  if (command === undefined) throw new RangeError(`Unknown type ${type}`);
  const length = command === "set" ? 1 : reader.length() * wordsPerItem(command);
  return [
    command,
    key,
    ...reorder(
      command,
      reader.list(() => reader.string(), length),
    ),
  ];
}
