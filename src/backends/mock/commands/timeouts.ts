import { error, lacks } from "../protocol/errors.ts";
import { tryDouble } from "../protocol/floats.ts";
import { toIndex } from "../protocol/integers.ts";

/** Redis's own sum of the time and a longer wait overflows, differently on each processor. */
const LONGEST_MS = 2 ** 62;

/** Both give milliseconds, where 0 is for ever. */
export function secondsTimeout(text: string): number {
  const seconds = tryDouble(text);
  if (seconds === undefined) throw error("timeout is not a float or out of range");
  return checked(Math.ceil(seconds * 1000));
}

export function millisecondsTimeout(text: string): number {
  return checked(toIndex(text, "timeout is not an integer or out of range"));
}

function checked(timeoutMs: number): number {
  if (timeoutMs < 0) throw error("timeout is negative");
  if (timeoutMs > LONGEST_MS) throw lacks("timeouts of this length");
  return timeoutMs;
}
