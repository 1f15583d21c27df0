// A stream has no plain encoding in an RDB file: its nodes are listpacks, here of strings only.
import { makeId, partsOf, rawId, type StreamId } from "../protocol/stream-id.ts";
import { ConsumerGroup } from "../store/consumer-group.ts";
import { LISTPACK_HEADER_BYTES } from "../store/memory.ts";
import {
  entryItems,
  headerItems,
  SAME_FIELDS,
  type StreamEntry,
  type StreamNode,
} from "../store/stream-node.ts";
import { Stream } from "../store/stream.ts";
import { byte, lengthOf, listOf, littleEndian, RdbReader, stringOf } from "./rdb-fields.ts";

const SHORT_STRING = 0x80;
const LONG_STRING = 0xf0;
const LISTPACK_END = 0xff;
const UNKNOWN_COUNT = 0xffff;

const idOf = (id: StreamId): string => partsOf(id).map(lengthOf).join("");
const readId = (reader: RdbReader): StreamId => makeId(reader.unsigned(), reader.unsigned());
const readRawId = (reader: RdbReader): StreamId =>
  makeId(reader.bigEndian64(), reader.bigEndian64());

export function encodeStream(stream: Stream): string {
  return [
    listOf(stream.nodes, encodeNode),
    lengthOf(stream.size),
    ...[stream.lastId, stream.firstId, stream.maxDeletedId].map(idOf),
    lengthOf(stream.entriesAdded),
    listOf([...stream.groups], ([name, group]) => stringOf(name) + encodeGroup(group)),
  ].join("");
}

export function decodeStream(reader: RdbReader): Stream {
  const stream = new Stream();
  for (const entry of reader.list(() => decodeNode(reader)).flat()) stream.append(entry);
  if (reader.length() !== stream.size) throw new RangeError("Wrong stream length");
  stream.lastId = readId(reader);
  // The first ID, which the entries have already told.
  readId(reader);
  stream.maxDeletedId = readId(reader);
  stream.entriesAdded = reader.unsigned();
  reader.list(() => stream.groups.set(reader.string(), decodeGroup(reader)));
  return stream;
}

function encodeNode({ entries }: StreamNode): string {
  const master = entries[0]!;
  const items = [
    ...headerItems(master, entries.length),
    ...entries.flatMap((entry) => entryItems(master, entry)),
  ];
  const body = items.map(packItem).join("");
  const header =
    littleEndian(LISTPACK_HEADER_BYTES + body.length, 4) +
    littleEndian(Math.min(items.length, UNKNOWN_COUNT), 2);
  return stringOf(rawId(master.id)) + stringOf(header + body + byte(LISTPACK_END));
}

function decodeNode(reader: RdbReader): StreamEntry[] {
  const origin = partsOf(readRawId(new RdbReader(reader.string())));
  const pack = new RdbReader(reader.string());
  pack.raw(LISTPACK_HEADER_BYTES - 1);
  const item = (): string => unpackItem(pack);
  const integer = (): bigint => {
    const text = item();
    if (!/^-?\d+$/.test(text)) throw new RangeError("Not an integer");
    return BigInt(text);
  };
  const [count, , fieldCount] = pack.list(() => Number(integer()), 3);
  const fields = pack.list(item, fieldCount);
  item();
  return pack.list(() => {
    const flags = item();
    const [ms, sequence] = origin.map((part) => BigInt.asUintN(64, part + integer()));
    const words =
      flags === SAME_FIELDS
        ? fields.flatMap((field) => [field, item()])
        : pack.list(item, 2 * Number(integer()));
    item();
    return { id: makeId(ms!, sequence!), words };
  }, count);
}

function packItem(text: string): string {
  const { length } = text;
  const prefix =
    length < 64 ? byte(SHORT_STRING | length) : byte(LONG_STRING) + littleEndian(length, 4);
  return prefix + text + backLength(prefix.length + length);
}

function unpackItem(pack: RdbReader): string {
  const first = pack.byte();
  const isLong = first === LONG_STRING;
  if (!isLong && first >> 6 !== SHORT_STRING >> 6) throw new RangeError("Unknown encoding");
  const text = pack.raw(isLong ? pack.uint32() : first - SHORT_STRING);
  pack.raw(backLength(text.length + (isLong ? 5 : 1)).length);
  return text;
}

/** An item ends with its own length, seven bits a byte, so that it can be read backwards. */
function backLength(length: number): string {
  const extra = [128, 2 ** 14 - 1, 2 ** 21 - 1, 2 ** 28 - 1].filter(
    (from) => length >= from,
  ).length;
  let text = byte(length >> (7 * extra));
  for (let place = extra - 1; place >= 0; place--)
    text += byte(((length >> (7 * place)) & 127) | 128);
  return text;
}

function encodeGroup(group: ConsumerGroup): string {
  return [
    idOf(group.lastId),
    lengthOf(group.entriesRead ?? -1),
    listOf(
      group.pending,
      (one) => rawId(one.id) + littleEndian(one.deliveredMs, 8) + lengthOf(one.deliveries),
    ),
    listOf(
      [...group.consumers],
      ([name, seenMs]) =>
        stringOf(name) +
        littleEndian(seenMs, 8) +
        listOf(group.pendingOf(name), ({ id }) => rawId(id)),
    ),
  ].join("");
}

function decodeGroup(reader: RdbReader): ConsumerGroup {
  const lastId = readId(reader);
  const entriesRead = BigInt.asIntN(64, reader.unsigned());
  const group = new ConsumerGroup(lastId, entriesRead < 0n ? undefined : entriesRead);
  const pending = reader.list(() => ({
    id: readRawId(reader),
    deliveredMs: Number(reader.time()),
    deliveries: reader.unsigned(),
  }));
  const owners = new Map<StreamId, string>();
  reader.list(() => {
    const name = reader.string();
    group.consumers.set(name, Number(reader.time()));
    reader.list(() => owners.set(readRawId(reader), name));
  });
  for (const one of pending) {
    const consumer = owners.get(one.id);
    if (consumer === undefined) throw new RangeError("A pending entry has no consumer");
    group.assign({ ...one, consumer });
  }
  return group;
}
