import { basename } from "node:path";
import { type Message, UserError } from "../../text/message.ts";

const PLACE_IN_STRATEGY = /file:\/\/(\S+?)\?copy=\d+:(\d+)/;
// Where the type stripper puts the line of a syntax error.
const PLACE_OF_SYNTAX_ERROR = /^:(\d+)\n/;

/** What went wrong in a run, with the strategy's file and line where the stack has them. */
export function explain(error: unknown, strategyFile: string): Message {
  if (error instanceof UserError) return error.reason;
  const detail = String(error);
  const stack = (error instanceof Error && error.stack) || "";
  const [, url, line = PLACE_OF_SYNTAX_ERROR.exec(stack)?.[1]] =
    PLACE_IN_STRATEGY.exec(stack) ?? [];
  const file = basename(url ? decodeURIComponent(url) : strategyFile);
  return { id: "errors.runFailed", values: { place: line ? `${file}:${line}` : file, detail } };
}
