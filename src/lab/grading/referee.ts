import type { Values } from "../../text/message.ts";
import type { Goal } from "../goals.ts";
import type { Lab } from "../lab.ts";
import type { Tone } from "../picture.ts";
import type { LabEvent } from "../recorder.ts";

const MOST_EVIDENCE = 5;

/** The worst that a trial saw of one goal, and the few events that prove it. */
export interface Finding {
  readonly value: number;
  readonly evidence: readonly LabEvent[];
}

export function isWorse(goal: Goal, value: number, than: number): boolean {
  return "atMost" in goal ? value > than : value < than;
}

/** Keeps one trial's findings. Goals are named by id. */
export class Referee {
  readonly findings = new Map<string, Finding>();
  readonly #lab: Lab;
  readonly #goals: readonly Goal[];

  constructor(lab: Lab, goals: readonly Goal[]) {
    this.#lab = lab;
    this.#goals = goals;
  }

  /** Something that happened now, to hand in as evidence. Its text is `events.<id>`. */
  event(id: string, values?: Values, tone: Tone = "bad"): LabEvent {
    return { timeMs: Math.round(this.#lab.now()), id, tone, values };
  }

  /** For a goal that bounds a measurement. The worst one stands, with its evidence. */
  measure(goalId: string, value: number, ...evidence: LabEvent[]): void {
    const goal = this.#goal(goalId);
    const worst = this.findings.get(goalId);
    if (!worst || isWorse(goal, value, worst.value)) this.#keep(goal, value, evidence);
  }

  /** For a goal that bounds how often something happens. The first few events are kept. */
  count(goalId: string, ...evidence: LabEvent[]): void {
    const { value = 0, evidence: earlier = [] } = this.findings.get(goalId) ?? {};
    this.#keep(this.#goal(goalId), value + 1, [...earlier, ...evidence]);
  }

  #keep({ id }: Goal, value: number, events: readonly LabEvent[]): void {
    const few = [...new Set(events)].slice(0, MOST_EVIDENCE);
    this.findings.set(id, { value, evidence: few.sort((a, b) => a.timeMs - b.timeMs) });
  }

  #goal(id: string): Goal {
    const goal = this.#goals.find((each) => each.id === id);
    if (!goal) throw new Error(`The exercise has no goal "${id}"`);
    return goal;
  }
}
