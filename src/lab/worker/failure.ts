import { basename } from "node:path";
import { inspect } from "node:util";
import { type Message, UserError } from "../../text/message.ts";

const LONGEST_DETAIL = 500;
const PLACE_IN_STRATEGY = /file:\/\/(\S+?)\?copy=\d+:(\d+)/;
// Where the type stripper puts the line of a syntax error.
const PLACE_OF_SYNTAX_ERROR = /^:(\d+)\n/;

function stackOf(error: unknown): string {
  return (error instanceof Error && error.stack) || "";
}

function textOf(error: unknown): string {
  return (error instanceof Error ? String(error) : inspect(error)).slice(0, LONGEST_DETAIL);
}

/** The strategy's file and line, if the error's stack has them. */
export function placeOf(error: unknown): string | undefined {
  const [, url, line] = PLACE_IN_STRATEGY.exec(stackOf(error)) ?? [];
  return url && `${basename(decodeURIComponent(url))}:${line}`;
}

/** What went wrong in a run, and where. */
export function explain(error: unknown, strategyFile: string): Message {
  if (error instanceof UserError) return error.reason;
  const line = PLACE_OF_SYNTAX_ERROR.exec(stackOf(error))?.[1];
  const place = placeOf(error) ?? basename(strategyFile) + (line ? `:${line}` : "");
  return { id: "errors.runFailed", values: { place, detail: textOf(error) } };
}
