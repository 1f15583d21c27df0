import { UserError } from "../text/message.ts";
import { splitLine } from "./split.ts";

/** After these, what the server sends is no longer one RESP2 reply for each command. */
const UNREADABLE = /^(p?sync|hello 3|client reply (off|skip))( |$)/;

/** A typed Redis command, refused if the prompt could not read its answer. */
export function parseCommand(line: string): Buffer[] {
  // Bytes that were not UTF-8 are already lost, and what is left of them must not be stored.
  if (line.includes("\ufffd") || line.includes("\0")) throw new UserError("prompt.notText");
  const args = splitLine(line);
  const [name] = UNREADABLE.exec(args.slice(0, 3).join(" ").toLowerCase()) ?? [];
  if (name) throw new UserError("prompt.unreadable", { name: name.trim().toUpperCase() });
  return args;
}
