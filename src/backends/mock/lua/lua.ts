import { hash } from "node:crypto";
import { load, type LuaEngine, type LuaWasmModule, type ReplyValue } from "lua-redis-wasm";
import { error, lacks } from "../protocol/errors.ts";
import type { Request } from "../protocol/parser.ts";
import type { Reply } from "../protocol/reply.ts";
import { guard } from "./guards.ts";
import { type Script, ScriptRun } from "./script-run.ts";
import { toBuffer, toText } from "./values.ts";

const MAX_INSTRUCTIONS = 50_000_000;
const FIND_SYNTAX_ERROR = "local _, problem = loadstring(ARGV[1], '@user_script') return problem";

export const sha1 = (source: string): string => hash("sha1", toBuffer(source));

/** The Lua 5.1 engine. Scripts run one at a time, so the servers of a back end share it. */
export class Lua {
  readonly #module: LuaWasmModule;
  #engine: LuaEngine | undefined;
  #crashed = false;
  #run: ScriptRun | undefined;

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
    const problem = this.#evaluate(FIND_SYNTAX_ERROR, [], [source]);
    if (Buffer.isBuffer(problem)) {
      throw error(`Error compiling script (new function): ${toText(problem)}`);
    }
    return { sha: sha1(source), source, guarded: toBuffer(guard(source)) };
  }

  run(script: Script, keys: string[], args: string[], execute: (request: Request) => Reply): Reply {
    this.#run = new ScriptRun(script, execute);
    return this.#run.finish(this.#evaluate(script.guarded, keys, args));
  }

  #evaluate(code: string | Buffer, keys: string[], args: string[]): ReplyValue {
    this.#engine ??= this.#module.create({
      redisCall: (words) => this.#run!.call(words),
      redisPcall: (words) => this.#run!.call(words),
      log: (_level, message) => this.#run!.log(message),
      onSetResp: (version) => {
        if (version === 3) this.#run!.askedForResp3 = true;
      },
    });
    if (!this.#crashed) {
      try {
        return this.#engine.evalWithArgs(code, keys.map(toBuffer), args.map(toBuffer));
      } catch {
        // WebAssembly aborted midway, so nothing in its memory can be trusted again.
        this.#crashed = true;
      }
    }
    throw lacks("Lua for the rest of this run, since a script used up its memory");
  }
}
