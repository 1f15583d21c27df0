import { expect, test } from "vitest";
import { cachedrill } from "../support/cli.ts";

// A learner who pastes a lesson's strategy must get a grade that agrees with the lesson.
test.each([
  ["locks", "watchdog", []],
  ["locks", "token-lua", ["one-holder"]],
  ["consistency", "rw-lock", []],
  ["consistency", "binlog", []],
  ["consistency", "double-delete", ["lost-delete"]],
  ["avalanche", "breaker", []],
  ["avalanche", "layered", []],
  ["avalanche", "jitter", ["database-limit", "answers"]],
])("the %s exercise finds that %s misses %j", async (lesson, strategy, missed) => {
  const file = `lessons/${lesson}/strategies/${strategy}.ts`;
  const { stdout } = await cachedrill(["grade", lesson, file, "--seed", "1", "--json"]);
  const { verdict, goals } = JSON.parse(stdout);
  expect(verdict).toBe(missed.length > 0 ? "fail" : "pass");
  expect(goals.filter(({ met }) => !met).map(({ id }) => id)).toEqual(missed);
});
