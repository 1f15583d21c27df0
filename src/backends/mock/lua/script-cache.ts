import type { Lua } from "./lua.ts";
import type { Script } from "./script-run.ts";

/** The scripts that one server has seen. Each is hashed, checked and guarded once. */
export class ScriptCache {
  readonly #lua: Lua;
  readonly #bySource = new Map<string, Script>();
  readonly #bySha = new Map<string, Script>();

  constructor(lua: Lua) {
    this.#lua = lua;
  }

  get size(): number {
    return this.#bySha.size;
  }

  load(source: string): Script {
    return this.#bySource.getOrInsertComputed(source, () => {
      const script = this.#lua.compile(source);
      this.#bySha.set(script.sha, script);
      return script;
    });
  }

  find(sha: string): Script | undefined {
    return this.#bySha.get(sha.toLowerCase());
  }

  clear(): void {
    this.#bySource.clear();
    this.#bySha.clear();
  }
}
