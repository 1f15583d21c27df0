/** `blocked`: it holds the lock, and waits for it again. `releasing`: its work is over. */
export type Stage = "idle" | "waiting" | "selling" | "blocked" | "releasing";

/** One life of a worker's process. While it is not running, nothing that it does has any effect. */
export class Worker {
  readonly number: number;
  state: "running" | "paused" | "dead" = "running";
  stage: Stage = "idle";
  /** Between the start and the end of `work`: it believes that it holds the lock. */
  inside = false;
  /** Whether this turn has created a key, which is what taking a lock looks like from outside. */
  tookKey = false;
  /** Commands of this turn, counted from the one that created the key. */
  commandsSinceTake = 0;
  /** The TTL last seen on a key of its own, which need not be the lease that it was offered. */
  leaseMs: number | undefined;
  readonly #backlog: (() => void)[] = [];

  constructor(number: number) {
    this.number = number;
  }

  /** Acts now, or when a pause ends, or never if the process is dead. */
  whenRunning(action: () => void): void {
    if (this.state === "running") action();
    else if (this.state === "paused") this.#backlog.push(action);
  }

  running(): Promise<void> {
    return new Promise((resolve) => this.whenRunning(resolve));
  }

  resume(): void {
    if (this.state !== "paused") return;
    this.state = "running";
    for (const action of this.#backlog.splice(0)) action();
  }
}
