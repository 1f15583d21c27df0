import type { ReplyErrorMeta, ReplyValue } from "lua-redis-wasm";
import { error, lacks } from "../protocol/errors.ts";
import type { Request } from "../protocol/parser.ts";
import { CommandError, type Reply } from "../protocol/reply.ts";
import type { ScriptHost } from "./engine.ts";
import { BAD_ARGUMENT, KILLED, UNSUPPORTED_RESULT } from "./guards.ts";
import { errorText, fromLua, toText } from "./values.ts";

/** A call costs few instructions but much time, so calls have a limit of their own. */
const MAX_CALLS = 500_000;

export interface Script {
  readonly sha: string;
  readonly source: string;
  /** What the engine runs. */
  readonly guarded: string;
}

/** One run of a script: serves its calls, and words its failure as Redis does. */
export class ScriptRun implements ScriptHost {
  readonly #script: Script;
  readonly #execute: (request: Request) => Reply;
  #askedForResp3 = false;
  #calls = 0;
  #lastCallError: string | undefined;
  #lastLogged: string | undefined;

  constructor(script: Script, execute: (request: Request) => Reply) {
    this.#script = script;
    this.#execute = execute;
  }

  call(request: Request): Reply {
    if (++this.#calls > MAX_CALLS || this.#askedForResp3) return new CommandError(KILLED);
    const reply = this.#execute(request);
    if (reply instanceof CommandError) {
      this.#lastCallError = reply.message;
      this.#lastLogged = undefined;
    }
    return reply;
  }

  log(message: Buffer): void {
    this.#lastLogged = toText(message);
  }

  setProtocol(version: number): void {
    if (version === 3) this.#askedForResp3 = true;
  }

  finish(result: ReplyValue): Reply {
    if (this.#askedForResp3) throw lacks("RESP3");
    if (typeof result === "object" && result !== null && "meta" in result && result.meta) {
      throw this.#explain(errorText(result), result.meta);
    }
    return fromLua(result);
  }

  #explain(text: string, { kind, name, line }: ReplyErrorMeta): CommandError {
    if (text.includes(KILLED)) return error("the mock stopped a script that ran too long");
    if (text.endsWith(UNSUPPORTED_RESULT))
      return lacks("RESP3 and endlessly nested script results");
    if (text.endsWith("script execution failed\0")) return lacks("Lua errors that are not strings");
    const located = (message: string, at: number | string): CommandError =>
      new CommandError(`${message} script: ${this.#script.sha}, on @user_script:${at}.`);
    if (kind === "command-arg-type") return located(BAD_ARGUMENT, line);
    if (kind === "global-read") {
      const problem = `Script attempted to access nonexistent global variable '${name}'`;
      return located(`ERR user_script:${line}: ${problem}`, line);
    }
    if (text === this.#lastCallError || text === BAD_ARGUMENT) {
      return located(text, this.#lineOfFailedCall() ?? line);
    }
    return located(text.startsWith("ERR ") ? text : `ERR ${text}`, line);
  }

  /** Where the guard says that the call was made. `return redis.call(…)` leaves it no trace. */
  #lineOfFailedCall(): number | string | undefined {
    if (this.#lastLogged === undefined) return undefined;
    const reported = /^user_script:(\d+)/.exec(this.#lastLogged)?.[1];
    const tailCalls = this.#script.source
      .split("\n")
      .flatMap((code, index) => (/return\s+redis\.call/.test(code) ? [index + 1] : []));
    return reported ?? (tailCalls.length === 1 ? tailCalls[0] : "?");
  }
}
