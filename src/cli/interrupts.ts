import { constants } from "node:os";
import { stopAllChildren } from "../lab/child.ts";

/** On a signal, ends every run and waits for its clean-up before exiting. */
export function cleanUpOnSignals(restoreTerminal: () => void): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => {
      restoreTerminal();
      void stopAllChildren().then(() => process.exit(128 + constants.signals[signal]));
    });
  }
}
