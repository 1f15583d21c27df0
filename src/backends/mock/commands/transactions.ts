import { error } from "../protocol/errors.ts";
import { CommandError, NULL_ARRAY, OK } from "../protocol/reply.ts";
import type { Handlers } from "./handler.ts";

export const transactionCommands: Handlers = {
  multi(session) {
    if (session.transaction) throw error("MULTI calls can not be nested");
    session.transaction = { queue: [], aborted: false };
    return OK;
  },

  exec(session) {
    const { transaction } = session;
    if (!transaction) throw error("EXEC without MULTI");
    // Looking a key up expires it if it is due, and that counts as a change.
    for (const { db, key } of session.watched) db.entry(key);
    try {
      if (transaction.aborted) {
        throw new CommandError("EXECABORT Transaction discarded because of previous errors.");
      }
      if (session.watchedKeyChanged) return NULL_ARRAY;
      session.unwatch();
      session.atomically = "transaction";
      return transaction.queue.map(({ command, request }) => session.run(command, request));
    } finally {
      session.atomically = undefined;
      session.endTransaction();
    }
  },

  discard(session) {
    if (!session.transaction) throw error("DISCARD without MULTI");
    session.endTransaction();
    return OK;
  },

  watch(session, keys) {
    if (session.transaction) throw error("WATCH inside MULTI is not allowed");
    const { db } = session;
    for (const key of keys) {
      // A key that is already due goes now, so that its going is not taken for a change.
      db.entry(key);
      db.watchers.add(key, session);
      session.watched.push({ db, key });
    }
    return OK;
  },

  unwatch(session) {
    session.unwatch();
    return OK;
  },
};
