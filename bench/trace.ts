import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { seededRandom, zipf } from "../src/lab/random.ts";
import { commandMs, type Figure } from "./measure.ts";

export default function* trace(folder: string): Iterable<Figure> {
  const file = join(folder, "keys.log");
  const rank = zipf(200_000, seededRandom(1, "bench"));
  writeFileSync(file, Array.from({ length: 1_000_000 }, () => `user:${rank()}:profile`).join("\n"));
  for (const policy of ["allkeys-lru", "allkeys-lfu", "optimal"]) {
    const line = `run eviction/trace --strategy ${policy} --set trace=${file} --set capacity=20000 --json`;
    yield {
      name: `a million lines, ${policy}`,
      value: commandMs(line, 1) / 1000,
      unit: "s",
      atMost: 10,
    };
  }
}
