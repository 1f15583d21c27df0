import type { Clock } from "../../backends/backend.ts";

export interface LabClock extends Clock {
  readonly simulated: boolean;
  /** Lets simulated time run as far as `timeMs`, and no further. */
  allowUntil(timeMs: number): void;
  /** Stops simulated time during real work, such as reading a file. */
  holdDuring<T>(work: Promise<T>): Promise<T>;
  /** Lets simulated time pass its allowance until `work` settles: a command typed in a pause. */
  runDuring<T>(work: Promise<T>): Promise<T>;
}
