import { configCommands } from "./config.ts";
import { connectionCommands } from "./connection.ts";
import type { Handlers } from "./handler.ts";
import { infoCommands } from "./info.ts";
import { scriptCommands } from "./scripts.ts";
import { serverCommands } from "./server.ts";
import { transactionCommands } from "./transactions.ts";

/** The commands about connections and the server. One here replaces a data command of its name. */
export const sessionCommands: Handlers = {
  ...configCommands,
  ...connectionCommands,
  ...infoCommands,
  ...scriptCommands,
  ...serverCommands,
  ...transactionCommands,
};
