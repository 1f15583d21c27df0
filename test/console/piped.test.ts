import { describe, expect, test } from "vitest";
import { isolated } from "../support/cli.ts";
import { hasRealRedis } from "../support/real-redis.ts";
import { repl, replJson, usersRedis } from "./support.ts";

const BIG_HASH = `eval "for i=1,6000 do redis.call('hset','shop:big',i,i) end" 0`;

test("rules name what each command broke, every time", () => {
  const expected = [
    ["keys *", ["no-keys"]],
    ["keys *", ["no-keys"]],
    ["set shop:a 1 ex 60", []],
    ["set shop:a 2 keepttl", []],
    ["set shop:a 3", ["ttl-required"]],
    ["set shop:a 4", ["ttl-required"]],
    ["setnx shop:a 5", []],
    ["set shop:a", []],
    ["setnx job:1 me", ["ttl-required"]],
    ["expire job:1 10", ["lock-atomic"]],
    [BIG_HASH, []],
    ["del shop:big", ["safe-delete"]],
    ["del shop:big", []],
    [BIG_HASH, []],
    ["hlen shop:big", []],
    ["hgetall shop:big", ["bounded-reads"]],
    ["unlink shop:big", []],
    [`set shop:b ${"x".repeat(20_000)} ex 5`, ["value-size"]],
    [`set shop:b ${"x".repeat(15_000)} ex 5`, ["value-size"]],
  ];
  const answers = replJson(expected.map(([line]) => line));
  expect(answers.map(({ rules }) => rules)).toEqual(expected.map(([, rules]) => rules));
});

test("a long script is not taken for a loop of round trips", () => {
  const lines = Array.from({ length: 300 }, (_, id) => `get shop:item:${id}`);
  expect(replJson(lines)).toEqual(lines.map(() => ({ reply: null, rules: [] })));
});

test("each command gets one line of JSON, whatever goes wrong", () => {
  const lines = ["\ufeffping\r", "", "# a note", 'get "a', "function list", "mget a", "sync"];
  expect(replJson([...lines, "quit", "ping"])).toEqual([
    { reply: "PONG", rules: [] },
    { error: expect.stringContaining("Unbalanced quotes"), rules: [] },
    { error: expect.stringContaining("--backend local"), unsupported: true, rules: [] },
    { reply: [null], rules: [] },
    { error: expect.stringContaining("redis-cli"), rules: [] },
    { reply: "OK", rules: [] },
  ]);
  expect(replJson(Buffer.from("set a:1 caf\xe9", "latin1"))[0].error).toContain("not UTF-8");
});

test("text keeps statuses, every digit and all of a long reply", () => {
  const long = "x".repeat(9000);
  const lines = ["multi", "set a:1 OK", "get a:1", "incrby a:2 9223372036854775807", "exec"];
  expect(repl([...lines, `echo ${long}`]).stdout).toContain(
    `1) OK\n2) "OK"\n3) (integer) 9223372036854775807\n"${long}"\n`,
  );
});

test("the coach speaks once of a rule, names only lessons that exist, and can be turned off", () => {
  const env = isolated();
  const { stdout, stderr } = repl(["keys a*", "keys b*", "setnx lock:a 1", ":coach off"], [], env);
  expect(stdout).toBe("(empty array)\n(empty array)\n(integer) 1\n");
  expect(stderr.trimEnd().split("\n")).toEqual([
    expect.stringMatching(/no-keys.*SCAN 0 MATCH a\* COUNT 100/),
    expect.stringMatching(/lock-atomic.*SET lock:a <token> NX PX.*lesson: locks$/),
  ]);
  const silent = repl(["keys *", ":rules"], [], env);
  expect(silent.stderr).toBe("");
  expect(silent.stdout).toContain("✗ no-keys");
});

test("no wait goes on for ever in a pipe", () => {
  expect(replJson(["subscribe news", "blpop q:1 0.1", "blpop q:1 0", "ping"])).toMatchObject([
    { reply: ["subscribe", "news", 1] },
    { reply: null },
    { error: expect.stringContaining("give it a timeout") },
    { reply: "PONG" },
  ]);
});

describe.skipIf(!hasRealRedis)("on the user's Redis", () => {
  const errorsOf = (answers) => answers.map(({ error }) => /--\w+/.exec(error)?.[0] ?? error);

  test("writes need --write, and risks --yes as well", async () => {
    const { redis, url } = await usersRedis();
    await redis.set("theirs", "1");
    const lines = ["get theirs", "set mine 1", "keys *", "flushall"];
    const errorsWith = (...flags) => errorsOf(replJson(lines, ["--backend", url, ...flags]));
    expect(errorsWith()).toEqual([undefined, "--write", "--yes", "--write"]);
    expect(errorsWith("--yes")).toEqual([undefined, "--write", undefined, "--write"]);
    expect(await redis.dbsize()).toBe(1);
    expect(errorsWith("--write")).toEqual([undefined, undefined, "--yes", "--yes"]);
    expect(await redis.mget("theirs", "mine")).toEqual(["1", "1"]);
    errorsWith("--write", "--yes");
    expect(await redis.dbsize()).toBe(0);
  });

  test("no reply or evidence shows the password", async () => {
    const { server, url } = await usersRedis();
    const lines = ["config get *", `acl setuser a ${server.password}`, `set ${url} 1`, ":rules"];
    const { stdout, stderr } = repl(lines, ["--backend", url, "--write", "--yes"]);
    expect(stdout).toMatch(/"requirepass"\n *\d+\) "\*\*\*"[^]*no TTL after SET redis:..\*\*\*@/);
    expect(stdout + stderr).not.toContain(server.password);
  });

  test("after a silence, the next command is in the same database", async () => {
    const { redis, url } = await usersRedis();
    const lines = ["select 2", "client pause 3500 write", "set a:1 1", "client info"];
    const { stdout, status } = repl(lines, ["--backend", url, "--write", "--yes"]);
    expect(stdout).toMatch(/did not answer within 3 s[^]* db=2 /);
    expect(status).toBe(2);
    expect(await redis.dbsize()).toBe(0);
  });

  test("a wrong password is said plainly", async () => {
    const { server, url } = await usersRedis();
    const { stderr, status } = repl(["ping"], ["--backend", url.replace(server.password, "wrong")]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("refused the user name or pass")]);
  });
});
