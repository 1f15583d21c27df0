/** A signed 64-bit integer: a number wherever that is exact, and a bigint beyond. */
export type Int64 = number | bigint;

export class Status {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

/** Thrown by a command, and sent as its reply. The message starts with a code such as ERR. */
export class CommandError extends Error {}

export const OK = new Status("OK");
export const NULL_ARRAY = Symbol("null array");

/** Strings are latin1, one character a byte, here and throughout the mock. */
export type Reply =
  | string
  | Int64
  | null
  | typeof NULL_ARRAY
  | Status
  | CommandError
  | readonly Reply[];

export function encodeReply(reply: Reply): string {
  if (typeof reply === "string") return `$${reply.length}\r\n${reply}\r\n`;
  if (typeof reply === "number" || typeof reply === "bigint") return `:${reply}\r\n`;
  if (reply === null) return "$-1\r\n";
  if (reply === NULL_ARRAY) return "*-1\r\n";
  if (reply instanceof Status) return `+${reply.text}\r\n`;
  if (reply instanceof CommandError) return `-${singleLine(reply.message)}\r\n`;
  let encoded = `*${reply.length}\r\n`;
  for (const item of reply) encoded += encodeReply(item);
  return encoded;
}

export function singleLine(text: string): string {
  return text.replaceAll(/[\r\n]/g, " ");
}
