import { commandMs, type Figure } from "./measure.ts";

export default function* races(): Iterable<Figure> {
  for (const race of ["uncached-read --strategy db-then-delete", "uncached-read", "long-pause"]) {
    yield { name: `--all ${race}`, value: commandMs(`race ${race} --all`, 1) / 1000, unit: "s" };
  }
}
