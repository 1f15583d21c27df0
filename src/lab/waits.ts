/** How a command waits: for one reply, or for messages without end. */
export interface Wait {
  readonly kind: "block" | "stream";
  /** Infinity if it has no timeout. */
  readonly ms: number;
}

const STREAMS = /^([ps]?subscribe|monitor)$/;
const TIMEOUT_LAST = /^(b[lr]pop|brpoplpush|blmove|bzpopm(in|ax)|wait(aof)?)$/;
const TIMEOUT_FIRST = /^b[lz]mpop$/;

function timeoutOf([name = "", ...rest]: readonly string[]): string | undefined {
  if (TIMEOUT_LAST.test(name)) return rest.at(-1);
  if (TIMEOUT_FIRST.test(name)) return rest[0];
  if (name !== "xread" && name !== "xreadgroup") return undefined;
  // The names of a group, a consumer or a stream could be "block" too.
  const options = rest.slice(rest[0] === "group" ? 3 : 0, rest.indexOf("streams"));
  return options.includes("block") ? options[options.indexOf("block") + 1] : undefined;
}

export function waitOf(args: readonly Buffer[]): Wait | undefined {
  const words = args.map((arg) => arg.toString("latin1", 0, 32).toLowerCase());
  if (STREAMS.test(words[0] ?? "")) return { kind: "stream", ms: Infinity };
  const timeout = timeoutOf(words);
  if (timeout === undefined) return undefined;
  const ms = Number(timeout) * (words[0]!.startsWith("b") ? 1000 : 1);
  // Redis refuses a timeout that is negative or no number, at once.
  return { kind: "block", ms: ms === 0 ? Infinity : Math.max(0, ms || 0) };
}
