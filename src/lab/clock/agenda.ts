import TinyQueue from "tinyqueue";

interface Appointment {
  readonly timeMs: number;
  readonly order: number;
  readonly action: () => void;
}

/** Actions by due time; ties keep the order in which they were added. */
export class Agenda {
  readonly #queue = new TinyQueue<Appointment>(
    [],
    (a, b) => a.timeMs - b.timeMs || a.order - b.order,
  );
  #added = 0;

  /** Infinity when empty. */
  get nextMs(): number {
    return this.#queue.peek()?.timeMs ?? Infinity;
  }

  add(timeMs: number, action: () => void): void {
    this.#queue.push({ timeMs, order: this.#added++, action });
  }

  runNext(): void {
    this.#queue.pop()?.action();
  }
}
