import { keyword, maybe, words } from "./words.ts";

/** The arguments of the commands of persistence and replication. They are sent unspoiled. */
export const LOG_COMMANDS = {
  replicaof: words(keyword("no"), keyword("one"), maybe("x")),
};

/** Commands whose replies depend on a disk or a replica. Each has a test of its own. */
export const LOG_COMMANDS_TESTED_APART = ["save", "bgsave", "bgrewriteaof", "lastsave", "shutdown"];
