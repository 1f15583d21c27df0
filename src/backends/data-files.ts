// Redis 7's files, as every back end lays them out. Contents are latin1, one character a byte.
import type { Disk } from "./backend.ts";

export const SNAPSHOT_FILE = "dump.rdb";
export const AOF_FOLDER = "appendonlydir";
export const MANIFEST_FILE = `${AOF_FOLDER}/appendonly.aof.manifest`;

const MANIFEST_LINE = /^file (\S+) seq (\d+) type ([bi])/gm;
/** `#` starts an annotation, such as a timestamp. */
const RECORD_HEAD = /(?:#.*\r\n)*\*([1-9]\d*)\r\n/y;
const WORD_HEAD = /\$(\d+)\r\n/y;
const UNFINISHED_HEAD = /(?:#.*\r\n)*(?:[*$]\d*|#.*)?\r?$/y;

export interface AofPart {
  readonly path: string;
  readonly sequence: number;
}

/** The parts of an append-only file: a dump of the data, then the writes since, oldest first. */
export interface Manifest {
  readonly base?: AofPart;
  readonly increments: readonly AofPart[];
}

/** One logged command, and the bytes of the text that it takes. */
export interface AofRecord {
  readonly words: readonly string[];
  readonly start: number;
  readonly end: number;
}

export function readManifest(disk: Pick<Disk, "read">): Manifest {
  const lines = [...(disk.read(MANIFEST_FILE) ?? "").matchAll(MANIFEST_LINE)];
  const partsOf = (wanted: string): AofPart[] =>
    lines
      .filter(([, , , type]) => type === wanted)
      .map(([, name, sequence]) => ({ path: `${AOF_FOLDER}/${name}`, sequence: Number(sequence) }));
  return { base: partsOf("b")[0], increments: partsOf("i") };
}

/**
 * The whole records at the start of `text`. What follows them is either a record cut short, as a
 * crash leaves it, or damage.
 */
export function parseRecords(text: string): { records: AofRecord[]; isDamaged: boolean } {
  const records: AofRecord[] = [];
  let offset = 0;
  const readHead = (head: RegExp): number | undefined => {
    head.lastIndex = offset;
    const match = head.exec(text);
    if (!match) return undefined;
    offset = head.lastIndex;
    return Number(match[1]);
  };
  const readWords = (): string[] | undefined => {
    const count = readHead(RECORD_HEAD);
    if (count === undefined) return undefined;
    const words: string[] = [];
    while (words.length < count) {
      const length = readHead(WORD_HEAD);
      if (length === undefined) return undefined;
      words.push(text.slice(offset, offset + length));
      offset += length + 2;
    }
    return offset <= text.length ? words : undefined;
  };

  for (let start = 0, words; (words = readWords()); start = offset) {
    records.push({ words, start, end: offset });
  }
  UNFINISHED_HEAD.lastIndex = Math.min(offset, text.length);
  return { records, isDamaged: !UNFINISHED_HEAD.test(text) };
}
