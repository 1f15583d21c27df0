import { constants } from "node:os";
import { stopAllRuns } from "../lab/run.ts";

/** On a signal, ends every run and waits for its clean-up before exiting. */
export function cleanUpOnSignals(restoreTerminal: () => void): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => {
      restoreTerminal();
      void stopAllRuns().then(() => process.exit(128 + constants.signals[signal]));
    });
  }
}
