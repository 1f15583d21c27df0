import { dirname, join } from "node:path";
import { writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { cachedrill, json, scratchFile } from "../support/cli.ts";
import { missedGoals } from "../support/runs.ts";

const argsFor = (file) => [
  "run",
  "breakdown",
  "--file",
  file,
  "--set",
  "seconds=3",
  "--set",
  "rps=200",
];
const withGet = (body) => `
  export default ({ redis, db, degraded }) => {
    const begun = Date.now() + 600;
    return { async get(id) { if (Date.now() < begun) return null; ${body} } };
  };`;

describe("no strategy wins without the right answers", () => {
  test.for([
    ["a constant", "return 42", "wrongAnswers"],
    ["null for a row that exists", "return null", "wrongAnswers"],
    ["nothing", "return", "wrongAnswers"],
    ["another row", "return db.find(id === 2 ? 3 : 2)", "wrongAnswers"],
    ["a throw", "throw new Error('no')", "errors"],
    ["silence", "await new Promise(() => {})", "timeouts"],
    ["the degraded page", "return degraded", "degraded"],
  ])("%s", async ([, body, counter]) => {
    const result = await json(argsFor(scratchFile("cheat.js", withGet(body))));
    expect(result.metrics[counter]).toBeGreaterThan(450);
    expect(result.metrics.servedPercent).toBe(0);
    expect(missedGoals(result)).toContain("unserved");
  });
});

test("a file needs nothing installed, and each instance has its own copy of it", async () => {
  const file = scratchFile(
    "我的 cache.ts",
    [
      `\ufeffimport { LRUCache } from "lru-cache";`,
      `import { rows } from "./state.ts";`,
      `export default function create({ db }: { db: any }) {`,
      `  const local = new LRUCache<number, any>({ max: 500 });`,
      `  if (rows.size > 0) throw new Error("shared");`,
      `  rows.set(0, local);`,
      `  return { async get(id: number) { const { cents, ...rest } = await db.find(id); return { cents, ...rest }; } };`,
      `}`,
    ].join("\r\n"),
  );
  writeFileSync(join(dirname(file), "state.ts"), "export const rows = new Map<number, unknown>();");
  writeFileSync(join(dirname(file), "package.json"), `{ "type": "commonjs" }`);
  const { metrics } = await json([...argsFor(file), "--set", "rps=10"]);
  expect(metrics).toMatchObject({ requests: 30, servedPercent: 100, wrongAnswers: 0 });
});

describe("a broken file is named, with its cause", () => {
  test.for([
    ["export const x = 1;", "no default export"],
    ["export default () => ({});", "a get function"],
    ["\n\nexport default () => { const x: = 1 };", "broken.ts:3"],
    [
      "\nexport default () => { throw new Error('oops\\x1b[2J') };",
      "broken.ts:2: Error: oops\\x1b[2J",
    ],
    ["export default () => ({ get() {}, start: () => new Promise(() => {}) });", "never settles"],
    ["process.exit(3);", "status 3"],
  ])("%j", async ([source, expected]) => {
    const { code, stderr } = await cachedrill(argsFor(scratchFile("broken.ts", source)));
    expect(code).toBe(2);
    expect(stderr).toContain(expected);
  });
});
