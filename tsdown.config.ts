import { defineConfig } from "tsdown";
import bundledLicences from "./scripts/bundled-licences.ts";
import { yamlPlugin } from "./scripts/yaml-plugin.ts";

export default defineConfig({
  entry: {
    cachedrill: "src/cli/bin.ts",
    worker: "src/course/worker.ts",
    "libraries/*": "src/libraries/*.ts",
  },
  fixedExtension: false,
  dts: false,
  report: false,
  define: { "process.env.NODE_ENV": '"production"', "process.env.DEV": '"false"' },
  deps: { neverBundle: ["react-devtools-core"], onlyBundle: false },
  // lua-redis-wasm looks for these beside its own code.
  copy: "node_modules/lua-redis-wasm/dist/redis_lua.{mjs,wasm}",
  plugins: [yamlPlugin(), bundledLicences()],
});
