import { fileURLToPath } from "node:url";
import { defineConfig } from "tsdown";
import bundledLicences from "./scripts/bundled-licences.ts";
import { lazyBuiltins } from "./scripts/lazy-builtins.ts";
import { yamlPlugin } from "./scripts/yaml-plugin.ts";

const COMMON =
  /builtin:|src.(text.(?!markdown|highlight)|course.(language|words)|cli.output|ui.widgets.glossary|backends.backend)/;

export default defineConfig({
  entry: {
    cachedrill: "src/cli/bin.ts",
    worker: "src/course/worker.ts",
    "race-worker": "src/course/race-worker.ts",
    "grade-worker": "src/course/grade-worker.ts",
    "libraries/*": "src/libraries/*.ts",
  },
  // Each file costs start-up a third of a millisecond, so the small common ones go together.
  outputOptions: { codeSplitting: { groups: [{ name: "common", test: COMMON }] } },
  fixedExtension: false,
  dts: false,
  report: false,
  alias: { "string-width": fileURLToPath(new URL("src/ui/ink-width.ts", import.meta.url)) },
  define: {
    "process.env.NODE_ENV": '"production"',
    "process.env.DEV": '"false"',
    // Yoga would fetch its own inline WebAssembly, loading Node's whole HTTP client to do it.
    fetch: "undefined",
  },
  deps: { neverBundle: ["react-devtools-core"], onlyBundle: false },
  copy: [
    // lua-redis-wasm looks for these beside its own code.
    "node_modules/lua-redis-wasm/dist/redis_lua.{mjs,wasm}",
    // `exercise` makes the learner's cachedrill.d.ts from these.
    { from: "src/course/grading/redis-client.d.ts", to: "dist/types" },
    { from: "src/lab/cache/contract.ts", to: "dist/types/cache" },
    { from: "src/lab/locks/contract.ts", to: "dist/types/locks" },
  ],
  plugins: [yamlPlugin(), lazyBuiltins(), bundledLicences()],
});
