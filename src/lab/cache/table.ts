import type { Json, VersionedRow } from "./contract.ts";

interface Version {
  /** As JSON text, so that no strategy can change the truth through a reference. */
  readonly text: string;
  readonly sinceMs: number;
  /** The text with its fields in order, once it has been needed. */
  sorted?: string;
}

const NO_ROW: Version = { text: "null", sinceMs: -Infinity };
const NO_HISTORY = [NO_ROW];

function sortedText(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) =>
    part && typeof part === "object" && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/** The rows and every value they have had: the truth that answers are checked against. */
export class Table {
  readonly #history = new Map<number, Version[]>();

  constructor(rows: Iterable<readonly [number, Json]>) {
    for (const [id, value] of rows) {
      this.#history.set(id, [{ text: JSON.stringify(value), sinceMs: -Infinity }]);
    }
  }

  has(id: number): boolean {
    return this.#history.has(id);
  }

  ids(): number[] {
    return [...this.#history.keys()];
  }

  read(id: number): Json | null {
    return JSON.parse(this.#versions(id).at(-1)!.text) as Json;
  }

  /** The row as it was at that time, which is how a lagging replica has it. */
  rowAt(id: number, timeMs: number): VersionedRow {
    const versions = this.#versions(id);
    const version = versions.findLastIndex(({ sinceMs }) => sinceMs <= timeMs);
    return { id, version, value: JSON.parse(versions[version]!.text) as Json };
  }

  write(id: number, value: Json, nowMs: number): void {
    const versions = this.#history.getOrInsertComputed(id, () => [NO_ROW]);
    versions.push({ text: JSON.stringify(value), sinceMs: nowMs });
  }

  /**
   * How long the answer had been out of date when it was asked for: 0 if it was true at any
   * moment since, undefined if it never was.
   */
  stalenessMs(id: number, answer: unknown, askedMs: number): number | undefined {
    const versions = this.#versions(id);
    const text = JSON.stringify(answer);
    let index = versions.findLastIndex((version) => version.text === text);
    // The same fields in another order are the same answer.
    if (index < 0) {
      const sorted = sortedText(answer);
      index = versions.findLastIndex(
        (version) => (version.sorted ??= sortedText(JSON.parse(version.text))) === sorted,
      );
    }
    if (index < 0) return undefined;
    return Math.max(0, askedMs - (versions[index + 1]?.sinceMs ?? Infinity));
  }

  #versions(id: number): readonly Version[] {
    return this.#history.get(id) ?? NO_HISTORY;
  }
}
