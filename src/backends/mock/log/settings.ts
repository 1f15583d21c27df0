import type { Setting } from "../config.ts";

/** The settings of persistence and replication. */
export const LOG_SETTINGS = {
  appendonly: { default: "no", accepts: /^(?:yes|no)$/, fixed: true },
  appendfsync: { default: "everysec", accepts: /^(?:always|everysec|no)$/ },
  save: { default: "", accepts: /^$/ },
} satisfies Record<string, Setting>;
