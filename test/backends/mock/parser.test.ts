import * as fc from "fast-check";
import { expect, test } from "vitest";
import { RequestParser } from "../../../src/backends/mock/protocol/parser.ts";
import { CommandError, encodeReply } from "../../../src/backends/mock/protocol/reply.ts";
import { pick, value } from "./generators/words.ts";

const lookalike = fc.string({ unit: pick("*", "$", "\r", "\n", "0", "1", "-") });
const requests = fc.array(fc.array(fc.oneof(value, lookalike), { minLength: 1 }));
const chunkLengths = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 1 });

function parse(bytes, lengths = [Infinity]) {
  const parser = new RequestParser();
  const parsed = [];
  for (let start = 0, turn = 0; start < bytes.length; turn++) {
    parser.feed(bytes.slice(start, (start += lengths[turn % lengths.length])));
    for (let request; (request = parser.next());) parsed.push(request);
  }
  return parsed;
}

test("requests survive any chunking", async () => {
  const property = fc.property(requests, chunkLengths, (sent, lengths) => {
    expect(parse(sent.map(encodeReply).join(""), lengths)).toEqual(sent);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("an empty request is skipped and an unfinished one waits", () => {
  expect(parse("*0\r\n*1\r\n$4\r\nping\r\n*1\r\n$4\r\nping\r")).toEqual([["ping"]]);
});

test.for([
  ["*x\r\n", "invalid multibulk length"],
  ["*1\r\n$-1\r\n", "invalid bulk length"],
  ["*1\r\n$\r\n", "invalid bulk length"],
  ["*1\r\n$99999999999\r\n", "invalid bulk length"],
  ["*1\r\n:1\r\n", "expected '$', got ':'"],
  ["PING\r\n", "lacks inline commands"],
])("%j is refused", ([bytes, complaint]) => {
  expect(() => parse(bytes)).toThrow(CommandError);
  expect(() => parse(bytes)).toThrow(complaint);
});
