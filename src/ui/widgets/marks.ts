import type { Tone } from "../../lab/picture.ts";
import type { Verdict } from "../../rules/catalogue.ts";
import { accent, bad, dim, good, type Style } from "../../text/style.ts";

export const TONES: Readonly<Record<Tone, Style>> = { plain: accent, good, bad };

export const MARKS: Readonly<Record<Verdict["status"], string>> = {
  kept: good("✓"),
  broken: bad("✗"),
  unchecked: dim("·"),
};

export function mark(met: boolean): string {
  return met ? MARKS.kept : MARKS.broken;
}

export function pointer(selected: boolean): string {
  return selected ? accent("▸ ") : "  ";
}

export function progressBar(fraction: number, columns: number): string {
  const done = Math.round(Math.min(1, fraction) * columns);
  return accent("━".repeat(done)) + dim("─".repeat(columns - done));
}
