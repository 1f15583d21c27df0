const WIDEST_TEXT = 100;

export function textColumns(): number {
  return Math.max(40, Math.min(WIDEST_TEXT, process.stdout.columns || 80));
}

export function printLines(lines: readonly string[]): void {
  process.stdout.write(`${lines.map((line) => line.trimEnd()).join("\n")}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}
