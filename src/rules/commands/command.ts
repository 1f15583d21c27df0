import type { Arg } from "./args.ts";
import type { Connection } from "./connections.ts";
import type { Script } from "./scripts.ts";
import type { Write } from "./writes.ts";

/** A command that a client sent. Calls made inside a Lua script are not passed in. */
export interface SeenCommand {
  /** In lower case. */
  readonly name: string;
  readonly args: readonly Arg[];
  readonly client: number | string;
  /** Unix time, with a fraction. */
  readonly timeMs: number;
  /** Its position in its pipeline, from 0, when it was sent in one. */
  readonly batch?: number;
}

/** A command with the facts that several checkers need, worked out once. */
export interface Command extends SeenCommand {
  readonly keys: readonly string[];
  /** The first of `keys`, or "". */
  readonly key: string;
  readonly connection: Connection;
  /** Present on a well-formed command that sets a string or a TTL. */
  readonly write: Write | undefined;
  /** Present on EVAL and EVALSHA when the script's text has been seen. */
  readonly script: Script | undefined;
}
