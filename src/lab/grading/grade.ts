import type { Message } from "../../text/message.ts";
import type { JudgedGoal } from "../goals.ts";
import type { LabEvent } from "../recorder.ts";

/** A goal, judged on the worst that any trial saw. */
export interface GradedGoal extends JudgedGoal {
  /** Where it was missed, if it was. */
  readonly trial?: string;
  readonly evidence: readonly LabEvent[];
}

/** An error that Redis sent the answer. Both parts are unescaped. */
export interface Refusal {
  readonly command: string;
  readonly reply: string;
}

/** Plain data: all that is known of one answer. */
export interface Grade {
  readonly lesson: string;
  /** As the user gave it. */
  readonly file: string;
  /** "error": the answer could not be run to the end, so no goal was judged. */
  readonly verdict: "pass" | "fail" | "error";
  readonly goals: readonly GradedGoal[];
  /** The seeds played. Unless the answer passed, the last is the one that shows why. */
  readonly seeds: readonly number[];
  readonly error?: { readonly reason: Message; readonly trial: string };
  /** The first few distinct ones. Empty if the answer passed. */
  readonly refusals: readonly Refusal[];
  /** The first lines that the answer printed, unescaped. */
  readonly output: readonly string[];
  readonly outputCut: boolean;
}
