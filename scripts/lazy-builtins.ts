import { isBuiltin } from "node:module";
import type { Rolldown } from "tsdown";

const PREFIX = "\0builtin:";

/**
 * Importing one of Node's modules as ESM reads every one of its exports, and many load more of
 * Node when read. Taken as a plain object, only the parts in use are loaded.
 */
export function lazyBuiltins(): Rolldown.Plugin {
  return {
    name: "lazy-builtins",
    resolveId: {
      order: "pre",
      // The bundler's own runtime needs node:module as it is.
      handler: (id) =>
        isBuiltin(id) && id !== "node:module" ? PREFIX + id.replace("node:", "") : undefined,
    },
    load(id) {
      if (!id.startsWith(PREFIX)) return undefined;
      return `module.exports = process.getBuiltinModule("node:${id.slice(PREFIX.length)}");`;
    },
  };
}
