import { cpSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Terminal } from "../scripts/terminal.ts";
import { packagePath } from "../src/text/package-path.ts";
import { type Figure, median } from "./measure.ts";

// The line of keys follows each verdict.
const AFTER_VERDICT = "q quit";
const BAD_BODIES = {
  "an endless loop": "for (;;);",
  "endless polling": 'for (;;) await redis.get("key");',
  "runaway memory": "for (const all = []; ; ) all.push({});",
};

/** The seconds from each save to its verdict, in one `cachedrill exercise`. */
async function timeSaves(lesson: string, folder: string, sources: string[]): Promise<number[]> {
  // Among the shipped answers, since some import files beside them.
  cpSync(packagePath("lessons", lesson, "exercise"), join(folder, lesson), { recursive: true });
  const file = join(folder, lesson, "wrong", "saved.ts");
  const env = { CACHEDRILL_HOME: folder };
  await using terminal = new Terminal(["exercise", lesson, file], { env });
  await terminal.writes(AFTER_VERDICT);
  const seconds: number[] = [];
  for (const source of sources) {
    terminal.raw = "";
    const startMs = performance.now();
    writeFileSync(file, source);
    await terminal.writes(AFTER_VERDICT);
    seconds.push((performance.now() - startMs) / 1000);
  }
  return seconds;
}

export default async function* grading(folder: string): AsyncIterable<Figure> {
  for (const exercise of globSync(packagePath("lessons/*/exercise")).sort()) {
    const lesson = basename(dirname(exercise));
    const answers = globSync(["solution.ts", "{right,wrong}/*.ts"], { cwd: exercise });
    const sources = answers.map((name) => readFileSync(join(exercise, name), "utf8"));
    const seconds = await timeSaves(lesson, folder, sources);
    const name = `${lesson}, save to verdict: median`;
    yield { name, value: median(seconds), unit: "s", atMost: 1 };
    const solution = seconds[answers.indexOf("solution.ts")]!;
    yield { name: "  the solution", value: solution, unit: "s", atMost: 1 };
    const slowest = Math.max(...seconds);
    yield {
      name: `  the slowest of ${answers.length} answers`,
      value: slowest,
      unit: "s",
      atMost: 3,
    };
  }
  for (const [name, body] of Object.entries(BAD_BODIES)) {
    const source = `export default ({ redis }) => ({ async get() { ${body} } });`;
    const [value] = await timeSaves("breakdown", folder, [source]);
    yield { name, value: value!, unit: "s", atMost: 3 };
  }
}
