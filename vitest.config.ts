import { defineConfig } from "vitest/config";
import { yamlPlugin } from "./scripts/yaml-plugin.ts";

export default defineConfig({
  plugins: [yamlPlugin()],
  resolve: { alias: { cachedrill: new URL("src/lab/index.ts", import.meta.url).pathname } },
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/global-setup.ts",
    testTimeout: 120_000,
  },
});
