import { CommandError } from "./reply.ts";

export const error = (message: string): CommandError => new CommandError(`ERR ${message}`);

export const syntaxError = (): CommandError => error("syntax error");

export const wrongArity = (command: string): CommandError =>
  error(`wrong number of arguments for '${command}' command`);

export const wrongType = (): CommandError =>
  new CommandError("WRONGTYPE Operation against a key holding the wrong kind of value");

/** For whatever real Redis does and the mock does not: it refuses rather than guess. */
export const lacks = (feature: string): CommandError =>
  error(`the mock lacks ${feature}; use --backend local for a real Redis`);

/** Only errors meant for the client become replies. Any other is a bug, and must be seen. */
export function asReply(thrown: unknown): CommandError {
  if (thrown instanceof CommandError) return thrown;
  throw thrown;
}
