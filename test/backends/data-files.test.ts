import { expect, test } from "vitest";
import { parseRecords, readManifest } from "../../src/backends/data-files.ts";
import { encodeReply } from "../../src/backends/mock/protocol/reply.ts";

const FIRST = encodeReply(["SET", "k", "a\r\n*1\r\n"]);
const SECOND = `#TS:1800000000\r\n${encodeReply(["del", ""])}`;

test("records are found by their lengths, and tile the text", () => {
  expect(parseRecords(FIRST + SECOND)).toEqual({
    records: [
      { words: ["SET", "k", "a\r\n*1\r\n"], start: 0, end: FIRST.length },
      { words: ["del", ""], start: FIRST.length, end: FIRST.length + SECOND.length },
    ],
    isDamaged: false,
  });
});

test("a record cut short at any byte is left out, and is not damage", () => {
  for (let length = 0; length < SECOND.length; length++) {
    const { records, isDamaged } = parseRecords(FIRST + SECOND.slice(0, length));
    expect([records.length, isDamaged]).toEqual([1, false]);
  }
});

test.for(["flushall\r\n", "*1\r\n:8\r\n", "*1\r\n$8\r\n\r\n"])("%j is damage", (text) => {
  expect(parseRecords(FIRST + text + FIRST).isDamaged).toBe(true);
});

test("a manifest gives the base and the increments, and no history", () => {
  const text = "file b.2 seq 2 type b\nfile b.1 seq 1 type h\nfile i.7 seq 7 type i\n";
  expect(readManifest({ read: () => text })).toEqual({
    base: { path: "appendonlydir/b.2", sequence: 2 },
    increments: [{ path: "appendonlydir/i.7", sequence: 7 }],
  });
});
