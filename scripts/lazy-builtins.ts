import { isBuiltin } from "node:module";
import type { Rolldown } from "tsdown";

const PREFIX = "\0builtin:";
const UNUSED = "\0unused";

/**
 * Importing one of Node's modules as ESM reads every one of its exports, and many load more of
 * Node when read. Taken as a plain object, only the parts in use are loaded.
 */
export function lazyBuiltins(): Rolldown.Plugin {
  return {
    name: "lazy-builtins",
    resolveId: {
      order: "pre",
      handler(id, importer) {
        // Commander wants it only for subcommands that are other programs, and we have none.
        if (id === "node:child_process" && importer?.includes("/commander/")) return UNUSED;
        // The bundler's own runtime needs node:module as it is.
        return isBuiltin(id) && id !== "node:module" ? PREFIX + id.replace("node:", "") : undefined;
      },
    },
    load(id) {
      if (id === UNUSED) return "export default {};";
      if (!id.startsWith(PREFIX)) return undefined;
      return `module.exports = process.getBuiltinModule("node:${id.slice(PREFIX.length)}");`;
    },
  };
}
