import type { Refusal } from "./grade.ts";
import type { Finding } from "./referee.ts";

/** Everything that decides one trial of one answer. */
export interface TrialOrder {
  readonly lesson: string;
  readonly file: string;
  readonly trial: string;
  readonly seed: number;
}

/** By goal id. */
export type Findings = ReadonlyMap<string, Finding>;

/** A line that the answer printed, or word that it printed more than is kept. */
export type Printed = { readonly line: string } | { readonly cut: true };

/** What the child tells as it happens, in case it then hangs or dies. */
export type News = Printed | Refusal;
