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

/** A stretch of time on a lane. A later one is drawn over an earlier. */
export interface Span {
  readonly fromMs: number;
  readonly toMs: number;
  /** One narrow character, so that the meaning survives without colour. */
  readonly fill: string;
  readonly tone: Tone;
  /** Narrow characters, written at the span's start if they fit. */
  readonly label?: string;
}

export type BoardRow =
  | { readonly kind: "lane"; readonly name: Message; readonly spans: readonly Span[] }
  | {
      readonly kind: "meter";
      readonly name: Message;
      /** From 0 to 1. */
      readonly fraction: number;
      readonly text: Message;
      readonly tone: Tone;
    }
  | {
      readonly kind: "text";
      readonly name?: Message;
      readonly text: Message;
      readonly tone?: Tone;
    };

/** A full-width box of named rows: timelines, meters and lines of text. */
export interface Board {
  readonly kind: "board";
  readonly title: Message;
  readonly rows: readonly BoardRow[];
  /** The time that its lanes cover. By default, the whole run. */
  readonly window?: { readonly fromMs: number; readonly toMs: number };
}

export type Panel = Flow | Chart | Board;

/**
 * What a run looks like, as data, most telling panel first. The screen lays out as many as fit.
 */
export type Picture = readonly Panel[];
