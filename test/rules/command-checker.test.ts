import { list } from "@ioredis/commands";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { RULES } from "../../src/rules/catalogue.ts";
import { scatter, session, show } from "./session.ts";

test("judges exactly the rules that commands decide, and none before it has seen any", () => {
  const verdicts = session().checker.verdicts();
  const expected = RULES.filter((rule) => rule.evidence.includes("commands")).map(({ id }) => id);
  expect(verdicts.map(({ id }) => id).sort()).toEqual(expected.sort());
  expect(new Set(verdicts.map(show))).toEqual(new Set(["unchecked"]));
});

test("cache-aside traffic breaks nothing, and its GETs ask for no reply", () => {
  const run = session();
  let repliesWanted = 0;
  for (let i = 0; i < 30_000; i++) {
    const options = { client: i % 4, afterMs: 0.2 };
    if (run.send(`GET shop:item:${scatter(i)}`, options).answer) repliesWanted++;
    if (i % 5 === 0) run.send(`SET shop:item:${scatter(i)} v EX ${300 + (i % 31)}`, options);
  }
  expect(run.broken()).toEqual([]);
  expect(repliesWanted).toBe(0);
});

test("any commands and replies give well-formed verdicts, whenever those are asked for", async () => {
  const word = fc.constantFrom(
    ..."a:1 lock:1 {t}:1 0 1 -1 9999999999 1e400 NX ex PX GET load usage".split(" "),
  );
  const arg = fc.oneof(
    { arbitrary: word, weight: 6 },
    fc.string(),
    fc.uint8Array().map((bytes) => Buffer.from(bytes)),
  );
  const step = fc.record({
    name: fc.oneof(
      fc.constantFrom(...list, "constructor", "__proto__", ""),
      fc.constantFrom(..."set expire del eval hset incr multi exec setbit hgetall".split(" ")),
    ),
    args: fc.array(arg, { maxLength: 6 }),
    options: fc.record({
      client: fc.nat(2),
      afterMs: fc.integer({ min: -100, max: 3000 }),
      batch: fc.option(fc.nat(2000), { nil: undefined }),
      reply: fc.oneof(fc.nat(2), fc.anything()),
    }),
  });
  const property = fc.property(fc.array(step, { maxLength: 60, size: "max" }), (steps) => {
    const [watched, unwatched] = [session(), session()];
    for (const { name, args, options } of steps) {
      watched.send([name, ...args], options).checker.verdicts();
      unwatched.send([name, ...args], options);
    }
    const verdicts = watched.checker.verdicts();
    expect(verdicts).toEqual(unwatched.checker.verdicts());
    for (const verdict of verdicts) expect(show(verdict)).toMatch(/^unchecked|: /);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
