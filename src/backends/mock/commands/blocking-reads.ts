// XREAD and XREADGROUP with BLOCK: the plain read, tried again whenever one of its streams changes.
import { error } from "../protocol/errors.ts";
import { CommandError, NULL_ARRAY, type Reply } from "../protocol/reply.ts";
import { formatId } from "../protocol/stream-id.ts";
import type { Session } from "../session.ts";
import { Stream } from "../store/stream.ts";
import type { Handler, Handlers } from "./handler.ts";
import { streamCommands } from "./streams/index.ts";
import { parseStreamRead, type StreamRead } from "./streams/read.ts";

/** What Redis gives a client that it wakes, if that client set no COUNT. */
const DEFAULT_COUNT = 1000;

function streamAt({ db }: Session, key: string): Stream | undefined {
  const value = db.entry(key)?.value;
  return value instanceof Stream ? value : undefined;
}

const readOrBlock =
  (name: "xread" | "xreadgroup"): Handler =>
  (session, args) => {
    const read = parseStreamRead(args, name);
    const { keys, blockMs } = read;
    if (blockMs !== undefined && session.atomically === "script") {
      throw error(`${session.request[0]} command is not allowed with BLOCK option from scripts`);
    }
    const reply = streamCommands[name]!(session, args);
    if (reply !== NULL_ARRAY || blockMs === undefined || session.atomically) return reply;
    // "$" is the last ID at the moment of blocking.
    const ids = read.ids.map((id, index) =>
      id === "$" ? formatId(streamAt(session, keys[index]!)?.lastId ?? 0n) : id,
    );
    return session.block({
      keys,
      timeoutMs: blockMs,
      attempt: (key) => readAgain(session, read, key, ids[keys.indexOf(key)]!),
      onTimeout: () => NULL_ARRAY,
    });
  };

function readAgain(session: Session, read: StreamRead, key: string, id: string): Reply | undefined {
  const { member, noAck, count } = read;
  const stream = streamAt(session, key);
  if (!stream) return member && new CommandError("UNBLOCKED the stream key no longer exists");
  if (member && !stream.groups.has(member[0])) {
    return new CommandError(
      "NOGROUP the consumer group this client was blocked on no longer exists",
    );
  }
  const reply = session.call([
    ...(member ? ["xreadgroup", "group", ...member] : ["xread"]),
    ...(noAck ? ["noack"] : []),
    "count",
    `${Number.isSafeInteger(count) ? count : DEFAULT_COUNT}`,
    "streams",
    key,
    id,
  ]);
  return reply === NULL_ARRAY ? undefined : reply;
}

export const blockingReadCommands: Handlers = {
  xread: readOrBlock("xread"),
  xreadgroup: readOrBlock("xreadgroup"),

  // WATCH does not see this change, but the group's blocked readers must.
  "xgroup|destroy"(session, args) {
    const reply = streamCommands["xgroup|destroy"]!(session, args);
    session.instance.blocking.signal(session.db, args[0]);
    return reply;
  },
};
