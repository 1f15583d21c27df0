// `npm run bench` runs every file in this folder that exports a benchmark, or those named.
import { globSync, mkdtempDisposableSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { Benchmark, Figure } from "./measure.ts";

function row({ name, value, unit, atMost, atLeast }: Figure): string {
  const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? 0);
  const target = atMost === undefined ? atLeast && `≥ ${atLeast}` : `≤ ${atMost}`;
  const figure = `${value.toFixed(value < 100 ? 2 : 0).padStart(9)} ${unit}`;
  return `  ${name.padEnd(44)}${figure.padEnd(32)}${target ? `${met ? "✓" : "✗"} ${target}` : ""}`;
}

using folder = mkdtempDisposableSync(join(tmpdir(), "cachedrill-bench-"));
process.env.CACHEDRILL_HOME = folder.path;
console.log(`Node.js ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model}`);

const asked = process.argv.slice(2);
const all = globSync("*.ts", { cwd: import.meta.dirname }).map((file) => basename(file, ".ts"));
for (const name of asked.length > 0 ? asked : all.filter((each) => each !== "index").sort()) {
  const { default: benchmark } = (await import(`./${name}.ts`)) as { default?: Benchmark };
  if (!benchmark) continue;
  console.log(`\n${name}`);
  for await (const figure of benchmark(folder.path)) console.log(row(figure));
}
