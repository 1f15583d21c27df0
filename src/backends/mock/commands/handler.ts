import type { Reply } from "../protocol/reply.ts";
import type { Session } from "../session.ts";

/**
 * The words after a command's name. Its arity has been checked, so the words that it requires are
 * there: read those by position, and optional ones with `at` or `slice`.
 */
export type Args = readonly [string, string, string, string, ...string[]];

/** Checks everything before it changes anything, and in Redis's order, so that errors match. */
export type Handler = (session: Session, args: Args) => Reply;

/** By lower-case name, with a subcommand written as "script|load". */
export type Handlers = Readonly<Record<string, Handler>>;
