import { error, wrongArity } from "../protocol/errors.ts";
import { toIndex } from "../protocol/integers.ts";
import { OK, Status } from "../protocol/reply.ts";
import type { Handlers } from "./handler.ts";

const PONG = new Status("PONG");

export const connectionCommands: Handlers = {
  ping(session, args) {
    if (args.length > 1) throw wrongArity("ping");
    if (session.isSubscriber) return ["pong", args.at(0) ?? ""];
    return args.at(0) ?? PONG;
  },

  echo: (_session, [message]) => message,

  select(session, [text]) {
    const index = toIndex(text);
    if (index !== (index | 0)) {
      throw error("value is out of range, value must between -2147483648 and 2147483647");
    }
    const db = session.store.databases[index];
    if (!db) throw error("DB index is out of range");
    session.db = db;
    return OK;
  },

  quit(session) {
    session.quitting = true;
    return OK;
  },

  reset(session) {
    session.reset();
    return new Status("RESET");
  },
};
