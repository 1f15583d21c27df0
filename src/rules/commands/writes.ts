import { text, word, type Arg } from "./args.ts";

/** What a command does to one key's string value and TTL. */
export interface Write {
  /** The new value, unless the command only sets a TTL. */
  value: Arg | undefined;
  /** Counted from the command's time; zero or less deletes the key. */
  ttlMs: number | undefined;
  /** The TTL was given as a date. */
  absolute: boolean;
  keepsTtl: boolean;
  /** NX: it applies only when the key is absent. XX, IFEQ and the like: only when it is there. */
  only: "absent" | "present" | undefined;
}

export type WriteParser = (args: readonly Arg[], timeMs: number) => Write | undefined;

type Unit = "ex" | "px" | "exat" | "pxat";

/** Each parser answers nothing for a command that Redis would refuse. */
export const WRITE_PARSERS: ReadonlyMap<string, WriteParser> = new Map<string, WriteParser>([
  [
    "set",
    (args, timeMs) => (args.length < 2 ? undefined : withOptions(write(args[1]), args, 2, timeMs)),
  ],
  ["getex", (args, timeMs) => withOptions(write(undefined), args, 1, timeMs)],
  ["getset", (args) => (args.length === 2 ? write(args[1]) : undefined)],
  ["setnx", (args) => (args.length === 2 ? { ...write(args[1]), only: "absent" } : undefined)],
  ["setex", setWithTtl("ex")],
  ["psetex", setWithTtl("px")],
  ["expire", expire("ex")],
  ["pexpire", expire("px")],
  ["expireat", expire("exat")],
  ["pexpireat", expire("pxat")],
]);

function write(value: Arg | undefined): Write {
  return { value, ttlMs: undefined, absolute: false, keepsTtl: false, only: undefined };
}

function setWithTtl(unit: Unit): WriteParser {
  return (args, timeMs) =>
    args.length === 3 ? withTtl(write(args[2]), unit, args[1], timeMs) : undefined;
}

function expire(unit: Unit): WriteParser {
  return (args, timeMs) => withTtl(write(undefined), unit, args[1], timeMs);
}

function withTtl(
  result: Write,
  unit: Unit,
  arg: Arg | undefined,
  timeMs: number,
): Write | undefined {
  const amount = arg?.length ? Number(text(arg)) : NaN;
  if (!Number.isSafeInteger(amount) || (amount <= 0 && result.value !== undefined))
    return undefined;
  const ms = unit === "ex" || unit === "exat" ? amount * 1000 : amount;
  result.absolute = unit === "exat" || unit === "pxat";
  result.ttlMs = result.absolute ? ms - timeMs : ms;
  return result;
}

function withOptions(
  result: Write,
  args: readonly Arg[],
  from: number,
  timeMs: number,
): Write | undefined {
  for (let index = from; index < args.length; index++) {
    const option = word(args[index]);
    switch (option) {
      case "ex":
      case "px":
      case "exat":
      case "pxat":
        if (!withTtl(result, option, args[++index], timeMs)) return undefined;
        break;
      case "nx":
        result.only = "absent";
        break;
      case "xx":
        result.only = "present";
        break;
      case "ifeq":
      case "ifne":
      case "ifdeq":
      case "ifdne":
        result.only = "present";
        index++;
        break;
      case "keepttl":
        result.keepsTtl = true;
        break;
      case "get":
        break;
      default:
        return undefined;
    }
  }
  return result;
}
