import type { Message } from "../text/message.ts";

export type Tone = "plain" | "good" | "bad";

/** Boxes joined by arrows, with a row of counters beneath. */
export interface Flow {
  readonly kind: "flow";
  /** Each takes its `share` of the width, so that none moves as the figures change. */
  readonly nodes: readonly { name: Message; state: Message; tone: Tone; share: number }[];
  /** Names of metrics. */
  readonly counters: readonly string[];
}

/** One series over time, with the run's events marked. */
export interface Chart {
  readonly kind: "chart";
  readonly series: string;
  /** A level that should not be passed, drawn as a line. */
  readonly limit?: number;
}

export type Panel = Flow | Chart;

/**
 * What a run looks like, as data, most telling panel first. The screen lays out as many as fit.
 */
export type Picture = readonly Panel[];
