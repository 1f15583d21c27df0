import { hash } from "node:crypto";
import { load, type LuaWasmModule, type ReplyValue } from "lua-redis-wasm";
import { error, lacks } from "../protocol/errors.ts";
import type { Request } from "../protocol/parser.ts";
import type { Reply } from "../protocol/reply.ts";
import { Engine } from "./engine.ts";
import { guard } from "./guards.ts";
import { type Script, ScriptRun } from "./script-run.ts";
import { toText } from "./values.ts";

const MAX_INSTRUCTIONS = 50_000_000;
const FIND_SYNTAX_ERROR = "local _, problem = loadstring(ARGV[1], '@user_script') return problem";

export const sha1 = (source: string): string => hash("sha1", Buffer.from(source, "latin1"));

/** The Lua 5.1 engine. Scripts run one at a time, so the servers of a back end share it. */
export class Lua {
  readonly #module: LuaWasmModule;
  #engine: Engine | undefined;
  #crashed = false;

  /** Reading the WebAssembly is real I/O, so it cannot wait for the first script. The rest does. */
  static async load(): Promise<Lua> {
    return new Lua(
      await load({
        profile: "redis-7.0",
        limits: { maxFuel: MAX_INSTRUCTIONS },
        redisProps: { replicate_commands: { returns: true } },
      }),
    );
  }

  constructor(module: LuaWasmModule) {
    this.#module = module;
  }

  compile(source: string): Script {
    if (source.startsWith("#!")) throw lacks("script flags");
    const problem = this.#evaluate(FIND_SYNTAX_ERROR, [source], 0);
    if (Buffer.isBuffer(problem)) {
      throw error(`Error compiling script (new function): ${toText(problem)}`);
    }
    return { sha: sha1(source), source, guarded: guard(source) };
  }

  /** The first `keyCount` words are KEYS, and the rest ARGV. */
  run(
    script: Script,
    words: Request,
    keyCount: number,
    execute: (request: Request) => Reply,
  ): Reply {
    const run = new ScriptRun(script, execute);
    return run.finish(this.#evaluate(script.guarded, words, keyCount, run));
  }

  #evaluate(code: string, words: Request, keyCount: number, run?: ScriptRun): ReplyValue {
    this.#engine ??= new Engine(this.#module);
    if (!this.#crashed) {
      try {
        return this.#engine.evaluate(code, words, keyCount, run);
      } catch {
        // WebAssembly aborted midway, so nothing in its memory can be trusted again.
        this.#crashed = true;
      }
    }
    throw lacks("Lua for the rest of this run, since a script used up its memory");
  }
}
