import { execFileSync } from "node:child_process";
import { CLI } from "../scripts/terminal.ts";
import { commandMs, type Figure } from "./measure.ts";

export default function* comparisons(): Iterable<Figure> {
  const listed = execFileSync(process.execPath, [CLI, "list", "--json"], { encoding: "utf8" });
  for (const lesson of JSON.parse(listed) as { id: string; experiments: { id: string }[] }[]) {
    for (const experiment of lesson.experiments) {
      const name = `compare ${lesson.id}/${experiment.id}`;
      yield { name, value: commandMs(name, 1) / 1000, unit: "s", atMost: 10 };
    }
  }
}
