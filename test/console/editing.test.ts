import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { colonCommands } from "../../src/console/colon.ts";
import { complete } from "../../src/console/completion.ts";
import { editFor } from "../../src/console/editing-keys.ts";
import { Editor } from "../../src/console/editor.ts";
import { History } from "../../src/console/history.ts";
import { loadReference } from "../../src/console/reference.ts";
import { conceal } from "../../src/lab/secrets.ts";
import { scratchFolder } from "../support/cli.ts";

/** Presses each key, and types whatever is not one. Gives the line with | for the cursor. */
function edit(steps, earlier = []) {
  const history = new History(scratchFolder());
  earlier.forEach((line) => history.add(line));
  const editor = new Editor(history);
  for (const step of steps) (editFor(step) ?? (() => editor.type(step)))(editor);
  return `${editor.line.before}|${editor.line.after}`;
}

test.for([
  [["get 商品👨‍👩‍👧", "backspace", "left"], "get 商|品"],
  [["get a", "ctrl-a", "ctrl-d", "s"], "s|et a"],
  [["get shop:item", "meta-b"], "get shop:|item"],
  [["get shop:item ", "ctrl-w"], "get |"],
  [["a b", "ctrl-w", "home", "ctrl-y"], "b|a "],
  [["a b c", "home", "meta-f", "ctrl-k"], "a|"],
  [["draft", "up", "up", "up", "up"], "get one|"],
  [["draft", "ctrl-p", "ctrl-p", "ctrl-n", "ctrl-n"], "draft|"],
  [["ctrl-r", "g", "e"], "GET three|"],
  [["ctrl-r", "get", "ctrl-r", "end", "!"], "get one!|"],
  [["ctrl-r", "se", "esc"], "|"],
])("%j", ([steps, line]) => {
  expect(edit(steps, ["get one", "set two", "GET three"])).toBe(line);
});

const WITH_PASSWORDS = [
  "AUTH hunter2",
  `"auth" me "hunter2`,
  "hello 2 AUTH me hunter2",
  "acl setuser me on >hunter2",
  "config set maxmemory 1mb requirepass hunter2",
  "CONFIG SET masterauth hunter2",
  `migrate h 6379 "" 0 5 AUTH2 me hunter2 KEYS a`,
  "sentinel set main auth-pass hunter2",
  ":backend redis://me:a@hunter2@host:6379",
  ":backend me:hunter2@host",
  ":backend redis://:hunter2",
  "acl setuser >hunter2",
  "set dsn rediss://:hunter2@host",
  "redis-cli -h host -a hunter2",
];

test.for(WITH_PASSWORDS)("masks the password in %s", (line) => {
  expect(conceal(line)).not.toContain("hunter2");
  expect(conceal(line, (secret) => "*".repeat(secret.length))).toHaveLength(line.length);
});

test("the history is saved, privately, without the lines that hold a password", () => {
  const folder = scratchFolder();
  const harmless = ["get auth", "config set maxmemory 1mb", "acl whoami", "set url http://a/b"];
  const history = new History(folder);
  for (const line of [...WITH_PASSWORDS, ...harmless, harmless.at(-1)]) history.add(line);
  expect(new History(folder).lines).toEqual(harmless);
  expect(readFileSync(join(folder, "history"), "utf8")).not.toContain("hunter2");
  expect(statSync(join(folder, "history")).mode & 0o077).toBe(0);
});

const KEYS = ["shop:item:1", "shop:item:2", "商品", "a b"];
const sources = {
  reference: await loadReference(),
  colon: colonCommands([{ id: "coach", argument: "<on|off>" }, { id: "code" }], undefined),
  keys: async (prefix) =>
    KEYS.filter((key) => key.startsWith(String(prefix))).map((key) => Buffer.from(key)),
};

test.for([
  ["hgeta", "hgetall "],
  ["CONFIG RES", "CONFIG RESETSTAT "],
  ["help zrangebys", "help zrangebyscore "],
  ["set k v keep", "set k v keepttl "],
  ["get sh", "get shop:item:"],
  ["mget x 商", "mget x 商品 "],
  ['get "a ', 'get "a b" '],
  ["set k sh", "set k sh"],
  ["：coa", "：coach "],
  [":coach of", ":coach off "],
])("completes %s", async ([typed, completed]) => {
  expect((await complete(typed, sources)).before).toBe(completed);
});

test("completion copes with any text, and never shortens it", async () => {
  const piece = fc.constantFrom("get", "sh", " ", '"', "'", "\\", ":", "help", "商", "config");
  const property = fc.asyncProperty(fc.array(piece), async (pieces) => {
    const typed = pieces.join("");
    const { before } = await complete(typed, sources);
    expect(before.replace(/["'\\]/g, "").length).toBeGreaterThanOrEqual(
      typed.replace(/["'\\]/g, "").length,
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
