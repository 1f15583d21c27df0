import type { RuleId } from "../catalogue.ts";

// Checkers run to their end without yielding, so one command is witnessed at a time.
let broken: Set<RuleId> | undefined;

/** Notes that the command in hand breaks a rule, even one that was broken before. */
export function witness(id: RuleId): void {
  broken?.add(id);
}

/** The rules that are broken while `observe` runs. */
export function witnessed(observe: () => void): ReadonlySet<RuleId> {
  broken = new Set();
  try {
    observe();
    return broken;
  } finally {
    broken = undefined;
  }
}
