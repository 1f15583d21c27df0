import type { Message } from "../../text/message.ts";

/** A schedule is one letter a move: a client's, or X for the scenario's fault. */
export const FAULT = "X";

export interface RaceSpec {
  readonly scenario: string;
  readonly strategy: string;
  readonly file: string;
}

export interface Move {
  readonly who: string;
  /** The calls that it would make, or what else would happen. */
  readonly text: Message;
}

export interface Step extends Move {
  readonly reply?: string;
}

/** A race after some moves. */
export interface Position {
  readonly schedule: string;
  readonly steps: readonly Step[];
  /** Empty once the race is over. */
  readonly moves: readonly Move[];
  readonly database: readonly string[];
  readonly redis: readonly string[];
  readonly outcome?: Outcome;
}

export interface Outcome {
  readonly failed: boolean;
  readonly text: Message;
}

export interface Exploration {
  readonly schedules: readonly { schedule: string; failed: boolean }[];
  /** False if there were too many schedules to try them all. */
  readonly complete: boolean;
  readonly shortestFailure?: Position;
}

export type RaceOrder =
  /** Moves that cannot be made are left out of the answer's schedule. */
  { type: "play"; spec: RaceSpec; schedule: string } | { type: "explore"; spec: RaceSpec };
