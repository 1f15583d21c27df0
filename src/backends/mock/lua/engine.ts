// lua-redis-wasm's own entry points hash the script in JavaScript at every run, and copy each word
// through several Buffers, which costs more than the script. This adapter writes straight to the
// WebAssembly memory. It uses private members, so the version is pinned.
import type { LuaWasmModule, ReplyValue } from "lua-redis-wasm";
import type { Request } from "../protocol/parser.ts";
import type { Reply } from "../protocol/reply.ts";
import { LENGTH_BYTES, readWords, replyBytes, wordsBytes, writeReply, writeWords } from "./wire.ts";

/** What a running script can ask of the server. */
export interface ScriptHost {
  call(request: Request): Reply;
  log(message: Buffer): void;
  setProtocol(version: number): void;
}

/** A result goes to `slot`, as an address and then a length. */
type HostCall = (slot: number, address: number) => void;

interface ModuleInternals {
  readonly handlers: { call: HostCall; pcall: HostCall };
}

interface EngineInternals {
  readonly exports: {
    readonly HEAPU8: Uint8Array;
    readonly _alloc: (bytes: number) => number;
    readonly _free_mem: (address: number) => void;
    readonly _eval_with_args: (
      slot: number,
      code: number,
      codeBytes: number,
      words: number,
      wordBytes: number,
      keyCount: number,
    ) => void;
  };
  /** Also frees the result. */
  decodeResult(result: { ptr: number; len: number }, sha: string): ReplyValue;
}

const SLOT_BYTES = 2 * LENGTH_BYTES;

export class Engine {
  readonly #internals: EngineInternals;
  #host: ScriptHost | undefined;
  #view = Buffer.alloc(0);

  constructor(module: LuaWasmModule) {
    this.#internals = module.create({
      // Both are replaced below.
      redisCall: () => null,
      redisPcall: () => null,
      log: (_level, message) => this.#host!.log(message),
      onSetResp: (version) => this.#host!.setProtocol(version),
    }) as unknown as EngineInternals;
    const { handlers } = module as unknown as ModuleInternals;
    handlers.call = handlers.pcall = (slot, address) => this.#serve(slot, address);
  }

  /** The first `keyCount` words are KEYS, and the rest ARGV. */
  evaluate(code: string, words: Request, keyCount: number, host?: ScriptHost): ReplyValue {
    const { _alloc, _eval_with_args, _free_mem } = this.#internals.exports;
    const size = wordsBytes(words);
    const slot = _alloc(SLOT_BYTES + code.length + size);
    const codeAt = slot + SLOT_BYTES;
    const wordsAt = codeAt + code.length;
    this.#memory.write(code, codeAt, "latin1");
    writeWords(this.#memory, wordsAt, words);
    this.#host = host;
    _eval_with_args(slot, codeAt, code.length, wordsAt, size, keyCount);
    const ptr = this.#memory.readUInt32LE(slot);
    const len = this.#memory.readUInt32LE(slot + LENGTH_BYTES);
    _free_mem(slot);
    return this.#internals.decodeResult({ ptr, len }, "");
  }

  /** Any allocation may grow the memory, which empties every earlier view of it. */
  get #memory(): Buffer {
    if (this.#view.length === 0) {
      this.#view = Buffer.from(this.#internals.exports.HEAPU8.buffer as ArrayBuffer);
    }
    return this.#view;
  }

  #serve(slot: number, address: number): void {
    const reply = this.#host!.call(readWords(this.#memory, address));
    const size = replyBytes(reply);
    const replyAt = this.#internals.exports._alloc(size);
    const memory = this.#memory;
    writeReply(memory, replyAt, reply);
    memory.writeUInt32LE(size, memory.writeUInt32LE(replyAt, slot));
  }
}
