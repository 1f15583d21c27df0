// The commands that write or read a string and its deadline together.
import { lacks, syntaxError } from "../protocol/errors.ts";
import { type Int64, OK } from "../protocol/reply.ts";
import type { Session } from "../session.ts";
import { asText } from "../store/value.ts";
import { Options } from "./arguments.ts";
import { expireAt, persist, type TimeUnit, toPositiveDeadline } from "./deadlines.ts";
import type { Handler, Handlers } from "./handler.ts";

interface Parsed {
  condition?: string;
  get?: boolean;
  lifetime?: string;
  time?: { text: string; unit: TimeUnit };
}

const TIME_UNITS = ["ex", "px", "exat", "pxat"];
const SET_OPTIONS = new Set(["nx", "xx", "get", "keepttl", ...TIME_UNITS]);
const GETEX_OPTIONS = new Set(["persist", ...TIME_UNITS]);

export const setOptionCommands: Handlers = {
  set(session, args) {
    const { db } = session;
    const [key, value] = args;
    const { condition, get, lifetime, time } = parseOptions(new Options(args, 2), SET_OPTIONS);
    const deadline = time && toPositiveDeadline(session, time.text, time.unit, "set");
    const previous = get ? (asText(db.read(key)) ?? null) : undefined;
    const entry = db.entry(key);
    if (condition === (entry ? "nx" : "xx")) {
      db.use(key);
      return previous ?? null;
    }
    store(session, key, value, lifetime === "keepttl" ? entry?.deadline : deadline);
    return previous === undefined ? OK : previous;
  },

  setex: setWithLifetime("setex", "ex"),
  psetex: setWithLifetime("psetex", "px"),

  getex(session, args) {
    const [key] = args;
    const { lifetime, time } = parseOptions(new Options(args, 1), GETEX_OPTIONS);
    const value = asText(session.db.read(key));
    if (value === undefined) return null;
    if (time) expireAt(session, key, toPositiveDeadline(session, time.text, time.unit, "getex"));
    else if (lifetime === "persist") persist(session, key);
    return value;
  },
};

function setWithLifetime(command: string, unit: TimeUnit): Handler {
  return (session, [key, time, value]) => {
    store(session, key, value, toPositiveDeadline(session, time, unit, command));
    return OK;
  };
}

function store(session: Session, key: string, value: string, deadline: Int64 | undefined): void {
  session.db.replace(key, value, deadline);
  session.logAs(["set", key, value, ...(deadline === undefined ? [] : ["pxat", `${deadline}`])]);
}

/** An option may be repeated, but not joined by another of its kind. */
function parseOptions(options: Options, allowed: ReadonlySet<string>): Parsed {
  const parsed: Parsed = {};
  while (options.remaining > 0) {
    const word = options.keyword();
    if (!allowed.has(word)) {
      const isNewer = allowed === SET_OPTIONS && /^ifd?(?:eq|ne)$/.test(word);
      throw isNewer ? lacks(`SET ${word.toUpperCase()}, from Redis 8.4`) : syntaxError();
    }
    if (word === "get") {
      parsed.get = true;
      continue;
    }
    const kind = word === "nx" || word === "xx" ? "condition" : "lifetime";
    if ((parsed[kind] ??= word) !== word) throw syntaxError();
    if (TIME_UNITS.includes(word)) parsed.time = { text: options.value(), unit: word as TimeUnit };
  }
  return parsed;
}
