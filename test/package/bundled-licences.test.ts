import { readFileSync } from "node:fs";
import { build } from "tsdown";
import { expect, test } from "vitest";
import bundledLicences from "../../scripts/bundled-licences.ts";
import { createWorkspace } from "./workspace.ts";

async function licencesOf(files: Record<string, string | object>): Promise<string> {
  const { path, write } = createWorkspace();
  write(files);
  await build({
    config: false,
    cwd: path(),
    entry: "main.js",
    logLevel: "silent",
    plugins: [bundledLicences()],
  });
  return readFileSync(path("dist/THIRD-PARTY-LICENSES.txt"), "utf8");
}

function installed(folder: string, manifest: object, code = "console.log(1)") {
  return {
    [`node_modules/${folder}/package.json`]: { version: "1.0.0", ...manifest },
    [`node_modules/${folder}/index.js`]: code,
  };
}

test("every bundled package is credited, scoped and nested ones too", async () => {
  const licences = await licencesOf({
    "main.js": "import '@scope/outer'",
    ...installed("@scope/outer", { name: "@scope/outer", license: "MIT" }, "import 'inner'; f()"),
    "node_modules/@scope/outer/LICENSE.md": "Outer's terms",
    "node_modules/@scope/outer/NOTICE": "Outer's notice",
    "node_modules/@scope/outer/build/3rd-party-licenses": "What outer bundles",
    ...installed("@scope/outer/node_modules/inner", {
      name: "inner",
      license: "ISC",
      author: "Jo",
    }),
    ...installed("unused", { name: "unused", license: "MIT" }),
  });
  expect(licences).toContain("@scope/outer 1.0.0\nLicence: MIT\n\nOuter's terms\n\nOuter's notice");
  expect(licences).toContain("What outer bundles");
  expect(licences).toContain("inner 1.0.0\nLicence: ISC\nAuthor: Jo");
  expect(licences).not.toContain("unused");
});

test("a package with no licence stops the build", async () => {
  const files = { "main.js": "import 'closed'", ...installed("closed", { name: "closed" }) };
  await expect(licencesOf(files)).rejects.toThrow("closed states no licence");
});
