import { homedir } from "node:os";
import { expect, test } from "vitest";
import { paramsFor, parseOverrides, splitPairs } from "../../src/course/settings.ts";

const experiment = { params: { capacity: { default: 10, min: 1, max: 99 } }, files: ["trace"] };
const typed = (line) => parseOverrides(experiment, splitPairs(line));

test.for([
  ["trace=/logs/my  keys.txt capacity=5", { trace: "/logs/my  keys.txt", capacity: 5 }],
  ["capacity ＝ ５ trace = 访问 日志（1）.txt", { capacity: 5, trace: "访问 日志（1）.txt" }],
  [String.raw`trace=/logs/my\ keys\ \(1\).txt `, { trace: "/logs/my keys (1).txt" }],
  [`trace="a capacity=3.txt" capacity=4`, { trace: "a capacity=3.txt", capacity: 4 }],
  ["trace='day=1/keys.txt'", { trace: "day=1/keys.txt" }],
  ["trace=~/keys.txt", { trace: `${homedir()}/keys.txt` }],
  ["trace=", { trace: "" }],
])(":set %s", ([line, overrides]) => {
  expect(typed(line)).toEqual(overrides);
});

test("a file is empty until it is set, and its name alone sets nothing", () => {
  expect(paramsFor(experiment, {})).toEqual({ capacity: 10, trace: "" });
  expect(() => typed("trace")).toThrow("errors.noValue");
});
