import { readFileSync } from "node:fs";
import { packagePath } from "../../text/package-path.ts";

export const TYPES_FILE = "cachedrill.d.ts";
export const TYPES_HEADING = "// Written by cachedrill, so that your editor knows these types.\n";

// tsdown.config.ts copies these.
const SOURCES = ["redis-client.d.ts", "cache/contract.ts", "locks/contract.ts"];
const IMPORTS_AND_PRAGMAS = /^(import | *\/\/ oxlint).*\n/gm;
// An answer may import these with nothing installed, so an editor should not mark them missing.
const PROVIDED = ["node:*", "cockatiel", "ioredis", "lru-cache"];

/** Declarations for an answer's imports, made from the contracts that the lab itself is built on. */
export function editorTypes(): string {
  const contracts = SOURCES.map((path) => readFileSync(packagePath("dist/types", path), "utf8"))
    .join("")
    .replace(IMPORTS_AND_PRAGMAS, "")
    .replace(/^(?=.)/gm, "  ");
  const provided = PROVIDED.map((name) => `declare module "${name}";\n`).join("");
  return `${TYPES_HEADING}\ndeclare module "cachedrill" {\n${contracts}}\n\n${provided}`;
}
