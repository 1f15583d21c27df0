import type { Handlers } from "../commands/handler.ts";
import { error, lacks, syntaxError } from "../protocol/errors.ts";
import { OK, Status } from "../protocol/reply.ts";
import type { Persistence } from "./persistence.ts";

const SHUTDOWN_OPTIONS = new Set(["nosave", "save", "now", "force", "abort"]);

function refuseSecondSave({ runningJob }: Persistence): void {
  if (runningJob === "save") throw error("Background save already in progress");
}

/** The commands of persistence and replication. */
export const logCommands: Handlers = {
  replicaof({ instance }, [host, port]) {
    if (`${host} ${port}`.toLowerCase() !== "no one") throw lacks("REPLICAOF with an address");
    instance.promote();
    return OK;
  },

  lastsave: ({ instance }) => instance.persistence.lastSaveSeconds,

  save({ instance: { persistence } }) {
    refuseSecondSave(persistence);
    persistence.save();
    return OK;
  },

  bgsave({ instance: { persistence }, atomically }, args) {
    const mayWait = args.join(" ").toLowerCase() === "schedule";
    if (args.length > 0 && !mayWait) throw syntaxError();
    refuseSecondSave(persistence);
    if (!persistence.runningJob && !atomically) {
      persistence.fork("save");
      return new Status("Background saving started");
    }
    if (!mayWait && !atomically) {
      throw error(
        "Another child process is active (AOF?): can't BGSAVE right now. Use BGSAVE SCHEDULE in order to schedule a BGSAVE whenever possible.",
      );
    }
    persistence.scheduled.add("save");
    return new Status("Background saving scheduled");
  },

  bgrewriteaof({ instance: { persistence }, atomically }) {
    if (persistence.runningJob === "rewrite") {
      throw error("Background append only file rewriting already in progress");
    }
    if (persistence.runningJob || atomically) {
      persistence.scheduled.add("rewrite");
      return new Status("Background append only file rewriting scheduled");
    }
    persistence.fork("rewrite");
    return new Status("Background append only file rewriting started");
  },

  shutdown(session, args) {
    const { instance } = session;
    const { persistence } = instance;
    const options = new Set(args.map((word) => word.toLowerCase()));
    const contradicts = options.has("abort")
      ? options.size > 1
      : options.has("save") && options.has("nosave");
    if (contradicts || !options.isSubsetOf(SHUTDOWN_OPTIONS)) throw syntaxError();
    if (options.has("abort")) throw error("No shutdown in progress.");
    persistence.aof.sync();
    if (options.has("save") || (persistence.hasSavePoints && !options.has("nosave"))) {
      persistence.save();
    }
    session.quitting = true;
    instance.kill();
    // A dead process sends no reply.
    return null;
  },
};
