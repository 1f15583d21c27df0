import { UserError } from "../../text/message.ts";
import { type Address, addressText } from "./url.ts";

/** The first that matches an error's code, or else its message, names the cause. */
const CAUSES = Object.entries({
  refused: /^ECONNREFUSED/,
  unknownHost: /^ENOTFOUND|^EAI_/,
  silent: /^ABORT_ERR|^ETIMEDOUT|^Command timed out/,
  clientCertificate: /^ERR_SSL_.*ALERT/,
  certificate: /^\w*(?:CERT|UNABLE_TO_VERIFY)/,
  dropped: /^ECONNRESET|^EPIPE|^ERR_SSL|^Connection is closed/,
  needsPassword: /^NOAUTH/,
  denied: /^NOPERM|^ERR (?:ACL|The user executing)/,
  readOnly: /^READONLY/,
});

/** Why talking to a server failed, and what to do about it. */
export function connectionFailure(error: unknown, address: Address): UserError {
  if (error instanceof UserError) return error;
  const { message, code = message } = error as NodeJS.ErrnoException;
  const [cause = "other"] = CAUSES.find(([, pattern]) => pattern.test(code)) ?? [];
  return new UserError(`remote.connection.${cause}`, { host: addressText(address), detail: code });
}

export function needsLocal(): never {
  throw new UserError("remote.needsLocal.control");
}
