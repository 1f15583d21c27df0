import { RULES } from "../../rules/catalogue.ts";
import { chooseById } from "../../text/choose.ts";
import { type Mark, valueOf } from "./marks.ts";
import type { Progress } from "./store.ts";

/** The rules that no checker can settle alone, so the learner vouches for them. */
export const MANUAL_RULES = RULES.filter(({ evidence }) =>
  (evidence as readonly string[]).includes("manual"),
);

/** Undefined for a rule that has no box. */
export function isTicked(id: string, marks: readonly Mark[]): boolean | undefined {
  if (!MANUAL_RULES.some((rule) => rule.id === id)) return undefined;
  return valueOf(marks, "tick", id) === "yes";
}

export function setTick(progress: Progress, name: string, ticked: boolean): void {
  progress.record("tick", chooseById("manualRule", name, MANUAL_RULES).id, ticked ? "yes" : "no");
}
