import { UserError } from "../../text/message.ts";

/** As in `4242:M 05 Jan 2026 10:00:00.000 # `. */
const LOG_PREFIX = /^\d+:[A-Z] .*?\d\.\d{3} [.*#-] /;

/** A server that would not start, explained by the telling line of its log. */
export class ServerFailure extends UserError {
  readonly portWasTaken: boolean;

  constructor(log: string) {
    super("errors.serverFailed", { detail: tellingLine(log) });
    this.portWasTaken = /Address (already )?in use/.test(log);
  }
}

/** Redis gives its reason last. If that is a bad setting, the line before quotes the setting. */
function tellingLine(log: string): string {
  const lines = log.trim().split("\n");
  const reason = (lines.at(-1) ?? "").replace(LOG_PREFIX, "");
  const setting = /^>>> (.*)/.exec(lines.at(-2) ?? "")?.[1];
  return setting === undefined ? reason : `${setting}: ${reason}`;
}
