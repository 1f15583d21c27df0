// Each blocking pop is its plain twin, run now or else when one of its keys has something to give.
import type { Request } from "../protocol/parser.ts";
import { NULL_ARRAY, type Reply } from "../protocol/reply.ts";
import type { Session } from "../session.ts";
import { oneOf } from "./arguments.ts";
import type { Handler, Handlers } from "./handler.ts";
import { parseMultiPop } from "./multi-pop.ts";
import { secondsTimeout } from "./timeouts.ts";

type Poppable = "list" | "zset";

interface Pop {
  readonly type: Poppable;
  readonly keys: readonly string[];
  readonly timeoutMs: number;
  /** Runs the plain command on a key that exists. */
  readonly take: (key: string) => Reply;
  /** The reply where a client may not wait. */
  readonly nothing?: Reply;
}

function popOrBlock(session: Session, pop: Pop): Reply {
  const { type, keys, timeoutMs, take, nothing = NULL_ARRAY } = pop;
  const { db } = session;
  const present = keys.find((key) => db.entry(key));
  if (present !== undefined) return take(present);
  if (session.atomically) return nothing;
  return session.block({
    keys,
    timeoutMs,
    // A value of another type is an error only at the first try.
    attempt: (key) => (holds(session, key, type) ? take(key) : undefined),
    onTimeout: () => NULL_ARRAY,
  });
}

function holds({ db }: Session, key: string, type: Poppable): boolean {
  const value = db.entry(key)?.value;
  return typeof value === "object" && "type" in value && value.type === type;
}

const popOne =
  (plain: string, type: Poppable): Handler =>
  (session, args) =>
    popOrBlock(session, {
      type,
      keys: args.slice(0, -1),
      timeoutMs: secondsTimeout(args.at(-1)!),
      take: (key) => [key, session.call([plain, key]) as string | string[]].flat(),
    });

function move(session: Session, plain: Request, timeout: string): Reply {
  return popOrBlock(session, {
    type: "list",
    keys: [plain[1]!],
    timeoutMs: secondsTimeout(timeout),
    take: () => session.call(plain),
    nothing: null,
  });
}

const popMany =
  (plain: string, type: Poppable, ends: string[]): Handler =>
  (session, [timeout, ...rest]) => {
    const { keys } = parseMultiPop(rest, ends);
    const options = rest.slice(keys.length + 1);
    return popOrBlock(session, {
      type,
      keys,
      timeoutMs: secondsTimeout(timeout),
      take: (key) => session.call([plain, "1", key, ...options]),
    });
  };

export const blockingPopCommands: Handlers = {
  blpop: popOne("lpop", "list"),
  brpop: popOne("rpop", "list"),
  bzpopmin: popOne("zpopmin", "zset"),
  bzpopmax: popOne("zpopmax", "zset"),
  blmpop: popMany("lmpop", "list", ["left", "right"]),
  bzmpop: popMany("zmpop", "zset", ["min", "max"]),

  brpoplpush: (session, [source, target, timeout]) =>
    move(session, ["rpoplpush", source, target], timeout),

  blmove(session, [source, target, from, to, timeout]) {
    const ends = [from, to].map((end) => oneOf(end, ["left", "right"]));
    return move(session, ["lmove", source, target, ...ends], timeout!);
  },
};
