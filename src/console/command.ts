import { UserError } from "../text/message.ts";
import { splitLine } from "./split.ts";

const STREAMING = new Set(["monitor", "subscribe", "psubscribe", "ssubscribe", "sync", "psync"]);

/** A typed Redis command, refused if its answer would never end. */
export function parseCommand(line: string): Buffer[] {
  const args = splitLine(line);
  const name = String(args[0]).toLowerCase();
  if (STREAMING.has(name)) throw new UserError("errors.streaming", { name: name.toUpperCase() });
  return args;
}
