import { hash } from "node:crypto";
import { expect, test } from "vitest";
import { session } from "./session.ts";

const TOKEN = "0b7e6c1e-52f4-4f0e-9d55-3a1c2f6b8e90";
const RELEASE = `if redis.call("get", KEYS[1]) == ARGV[1] then return redis.call("del", KEYS[1]) end`;
const taken = (key = "lock:1") => session().send(`SET ${key} ${TOKEN} NX PX 3000`);

test.each(["lock:1", "rebuild:1"])(
  "%s, released by compare-and-delete, keeps both rules",
  (key) => {
    const run = taken(key).send(["EVAL", RELEASE, "1", key, TOKEN]);
    run.send(["EVALSHA", hash("sha1", RELEASE), "1", key, TOKEN]);
    expect(run.verdict("lock-atomic")).toMatch(/^kept/);
    expect(run.verdict("lock-owner")).toBe("kept: releases or renewals by token: 2");
  },
);

test.each([
  `DELEX lock:1 IFEQ ${TOKEN}`,
  `DELIFEQ lock:1 ${TOKEN}`,
  `EVALSHA abc 1 lock:1 ${TOKEN}`,
])("%s keeps lock-owner", (line) => {
  expect(taken().send(line).verdict("lock-owner")).toMatch(/^kept/);
});

test("a lock that is never released leaves lock-owner unchecked", () => {
  expect(taken().verdict("lock-owner")).toBe("unchecked");
});

test.each(["lock:1", "shop:orderLock", "rebuild:1"])("plain DEL of %s breaks lock-owner", (key) => {
  expect(taken(key).send(`DEL ${key}`).verdict("lock-owner")).toBe(`broken: plain DEL of ${key}`);
});

test("so do a plain renewal and a script that compares nothing", () => {
  expect(taken().send("PEXPIRE lock:1 3000").verdict("lock-owner")).toMatch(/^broken: renewed/);
  const script = "-- redis.call('get', KEYS[1])\nreturn redis.call('del', KEYS[1])";
  const run = taken()
    .send(["SCRIPT", "LOAD", script])
    .send(`EVALSHA ${hash("sha1", script)} 1 lock:1`);
  expect(run.verdict("lock-owner")).toMatch(/^broken: script/);
});

test("a DEL under WATCH, or by a bystander, is no blind release", () => {
  expect(
    taken().send("WATCH lock:1").send("MULTI").send("DEL lock:1").send("EXEC").broken(),
  ).toEqual([]);
  expect(taken().send("DEL lock:1", { client: "prompt" }).broken()).toEqual([]);
});

test("a constant token breaks it once a second client uses it; Redlock's shared one does not", () => {
  const run = session().repeat(2, () => "SET lock:1 1 NX PX 3000");
  expect(run.broken()).toEqual([]);
  run.send("SET lock:1 1 NX PX 3000", { client: 2 });
  expect(run.verdict("lock-owner")).toBe('broken: shared token "1" on lock:1');
  expect(taken().send(`SET lock:1 ${TOKEN} NX PX 3000`, { client: 2 }).broken()).toEqual([]);
});

test.each(["shop:item:1 42", "shop:block:1 42", "app:release:1 42", 'shop:door-lock {"a":1}'])(
  "filling %s with NX is no lock",
  (pair) => {
    const run = session().send(`SET ${pair} NX EX 30`).send(`SET ${pair} NX EX 30`, { client: 2 });
    run.send(`DEL ${pair.split(" ")[0]}`);
    expect([run.verdict("lock-atomic"), run.verdict("lock-owner")]).toEqual([
      "unchecked",
      "unchecked",
    ]);
  },
);

test("taking a key and timing it in two steps breaks lock-atomic, except inside MULTI", () => {
  expect(session().send("SETNX lock:1 t").verdict("lock-atomic")).toMatch(/^broken: no lease/);
  expect(session().send("SETNX job:1 t").broken()).toEqual([]);
  expect(session().send("SETNX job:1 t").send("EXPIRE job:1 9").verdict("lock-atomic")).toMatch(
    /^broken: EXPIRE/,
  );
  expect(
    session().send("MULTI").send("SETNX lock:1 t").send("EXPIRE lock:1 9").send("EXEC").broken(),
  ).toEqual([]);
});
