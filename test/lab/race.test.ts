import { afterAll, describe, expect, test } from "vitest";
import { findRace, raceSpec } from "../../src/course/races.ts";
import { Race } from "../../src/lab/race/race.ts";
import { cachedrill, json, openTerminal, scratchFile } from "../support/cli.ts";

const race = new Race();
afterAll(() => race.stop());

async function tally(scenario, strategy) {
  const { schedules, complete } = await race.explore(raceSpec(findRace(scenario), strategy));
  expect(complete).toBe(true);
  return [schedules.filter(({ failed }) => failed).length, schedules.length];
}

async function beaten(scenario, strategies = findRace(scenario).strategies) {
  const names = [];
  for (const strategy of strategies)
    if ((await tally(scenario, strategy))[0] > 0) names.push(strategy);
  return names.sort();
}

describe("the explorer", () => {
  // A reader of three calls and a writer of two interleave in 10 ways, and two writers in 6.
  // A reader that hits stops after one call, which leaves fewer.
  test.for([
    ["delete-then-db", [2, 5], [6, 10], [0, 6]],
    ["db-then-delete", [0, 3], [1, 10], [0, 6]],
    ["db-then-set", [0, 3], [1, 10], [2, 6]],
  ])("counts the stale schedules of %s", async ([strategy, ...expected]) => {
    const scenarios = ["cached-read", "uncached-read", "two-writers"];
    expect(await Promise.all(scenarios.map((id) => tally(id, strategy)))).toEqual(expected);
  });

  test("a slow reader beats every order of calls, but no queue, lock, version or feed", async () => {
    const safe = ["key-queue", "rw-lock", "versioned", "binlog"];
    const others = findRace("uncached-read").strategies.filter((id) => !safe.includes(id));
    expect(await beaten("uncached-read")).toEqual(others.sort());
  });

  test.for([
    ["last-unit", undefined, ["no-lock"]],
    ["dead-holder", ["setnx-expire", "token-lua", "watchdog"], ["setnx-expire"]],
    [
      "late-release",
      ["plain-del", "timestamp-token", "token-lua"],
      ["plain-del", "timestamp-token"],
    ],
    ["long-pause", ["watchdog", "fencing"], ["watchdog"]],
  ])("%s beats the locks that it should", async ([scenario, strategies, expected]) => {
    expect(await beaten(scenario, strategies)).toEqual(expected);
  });

  test("Redlock is beaten by a pause", async () => {
    const { outcome } = await race.play(raceSpec(findRace("long-pause"), "redlock"), "AAXBBBAABAB");
    expect(outcome).toMatchObject({ failed: true, text: { id: "races.oversold" } });
  });
});

test("--all shows the shortest failure of the user's own file, pipelines and all", async () => {
  const file = scratchFile(
    "mine.js",
    `export default ({ redis, db }) => ({
      async get(id) {
        const cached = await redis.get("k");
        if (cached) return JSON.parse(cached);
        const row = await db.find(id);
        await redis.multi().set("k", JSON.stringify(row)).expire("k", 60).exec();
        return row;
      },
      async update(id, value) { await db.update(id, value); await redis.unlink("k"); },
    });`,
  );
  const [result] = await json(["race", "uncached-read", "--file", file, "--all"]);
  expect(result).toMatchObject({
    failing: 1,
    complete: true,
    shortestFailure: { schedule: "AABBA" },
  });
  expect(result.shortestFailure.redis).toEqual(['k = "old"  TTL 60']);
});

test.for([
  ["race two-writer", "Did you mean two-writers?"],
  ["race last-unit --strategy mutex", "There is no strategy"],
  ["race last-unit --backend local", "needs the mock"],
])("%s exits 2", async ([args, expected]) => {
  expect(await cachedrill(args)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(expected),
  });
});

test("a learner steps, undoes, wins, and asks about another strategy", async () => {
  await using terminal = openTerminal("race uncached-read --strategy db-then-delete");
  await terminal.sees("Nobody has moved yet");
  terminal.type("111");
  await terminal.sees('shop:item:1 = "old"');
  terminal.type("\x7f");
  await terminal.sees("(empty)");
  terminal.type("221");
  expect(await terminal.sees("You win")).toContain('The database holds "new"');
  terminal.type(":use versioned\r");
  await terminal.sees("Nobody has moved yet");
  terminal.type(">");
  await terminal.sees("cannot be beaten");
});
