import type { Handlers } from "../handler.ts";
import { streamEntryCommands } from "./entries.ts";
import { streamGroupCommands } from "./groups.ts";
import { streamInfoCommands } from "./info.ts";
import { streamPendingCommands } from "./pending.ts";
import { streamReadCommands } from "./read.ts";

export const streamCommands: Handlers = {
  ...streamEntryCommands,
  ...streamGroupCommands,
  ...streamInfoCommands,
  ...streamPendingCommands,
  ...streamReadCommands,
};
