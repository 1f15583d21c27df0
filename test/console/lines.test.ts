import * as fc from "fast-check";
import { expect, test } from "vitest";
import { formatReply } from "../../src/console/reply.ts";
import { splitLine } from "../../src/console/split.ts";

test.for([
  ["  set  a   b ", ["set", "a", "b"]],
  [`set "a b" 'c "d"' ""`, ["set", "a b", 'c "d"', ""]],
  [String.raw`"a\n\x41\"" 'it\'s\n'`, ['a\nA"', String.raw`it's\n`]],
  [`ab"c d" 商品`, ["abc d", "商品"]],
])("splits %s", ([line, words]) => {
  expect(splitLine(line).map(String)).toEqual(words);
});

test.for([`get "a`, `get 'a`, `get "a"b`])("refuses %s", (line) => {
  expect(() => splitLine(line)).toThrow("errors.quotes");
});

test("any value, as printed, is safe to show and can be typed back", async () => {
  const bytes = fc.oneof(
    fc.uint8Array(),
    fc.string({ unit: "grapheme" }).map((text) => Buffer.from(text)),
  );
  const property = fc.property(bytes, (value) => {
    const [printed] = formatReply(value);
    expect(printed).not.toMatch(/\p{Cc}/u);
    expect(splitLine(printed)).toEqual([Buffer.from(value)]);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test("nested replies are numbered as redis-cli numbers them", () => {
  expect(formatReply([Buffer.from("0"), [1, null, []], { error: "ERR x" }])).toEqual([
    '1) "0"',
    "2) 1) (integer) 1",
    "   2) (nil)",
    "   3) (empty array)",
    "3) (error) ERR x",
  ]);
});
