import { type Reply, Status } from "../protocol/reply.ts";
import type { Session } from "../session.ts";

/**
 * The words after a command's name. Its arity has been checked, so the words that it requires are
 * there: read those by position, and optional ones with `at` or `slice`.
 */
export type Args = readonly [string, string, string, string, ...string[]];

/** Checks everything before it changes anything, and in Redis's order, so that errors match. */
export type Handler = (session: Session, args: Args) => Reply;

/** A handler's answer when its replies have already gone to the client, or will go later. */
export const NO_REPLY = new Status("");

/** By lower-case name, with a subcommand written as "script|load". */
export type Handlers = Readonly<Record<string, Handler>>;
