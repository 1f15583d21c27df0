import type { Reply } from "./protocol.ts";
import { conceal, SECRET_SETTING } from "./secrets.ts";

const SECRET_NAME = new RegExp(`^(?:${SECRET_SETTING.source})$`, "i");

export function isError(reply: Reply): reply is { error: string } {
  return typeof reply === "object" && reply !== null && "error" in reply;
}

export function isStatus(reply: Reply, status: string): boolean {
  return (
    typeof reply === "object" && reply !== null && "status" in reply && reply.status === status
  );
}

/** The mock's answer to what it does not offer. */
export function isUnsupported(reply: Reply): boolean {
  return isError(reply) && /the mock lacks .*--backend local/s.test(reply.error);
}

/** As ioredis would hand it over, which is how the rules read it. */
export function asClientValue(reply: Reply): unknown {
  if (Array.isArray(reply)) return reply.map(asClientValue);
  if (typeof reply !== "object" || reply === null || reply instanceof Uint8Array) return reply;
  return isError(reply) ? new Error(reply.error) : reply.status;
}

function withoutSecretSettings(reply: Reply): Reply {
  if (!Array.isArray(reply)) return reply;
  return reply.map((item, index) => {
    const name = reply[index - 1];
    const isSecret = index % 2 === 1 && Buffer.isBuffer(name) && SECRET_NAME.test(String(name));
    return isSecret && Buffer.isBuffer(item) && item.length > 0
      ? Buffer.from("***")
      : withoutSecretSettings(item);
  });
}

/** CONFIG GET gives passwords away, and an error may quote the arguments of a command with one. */
export function withoutPasswords(args: readonly Buffer[], reply: Reply): Reply {
  if (isError(reply)) {
    const line = args.join(" ");
    return conceal(line) === line ? reply : { error: reply.error.replace(/'.*'/s, "'***'") };
  }
  return /^(config|exec)$/i.test(String(args[0])) ? withoutSecretSettings(reply) : reply;
}
