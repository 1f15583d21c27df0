// Runs before `npm start`, `npm test` and packing: installs and builds, if either is out of date.
// It must work with nothing installed, so it imports only from Node.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, join } from "node:path";

const BUILD_INPUTS = [
  "{src,lessons,content,scripts}/**",
  "{package,package-lock,tsconfig}.json",
  "tsdown.config.ts",
];
const BUILT_FROM_FILE = "dist/.built-from";

interface Lockfile {
  packages: Record<string, { version?: string; optional?: boolean }>;
}

function readIfPresent(path: string): string | undefined {
  return fs.existsSync(path) ? fs.readFileSync(path, "utf8") : undefined;
}

/** Goes by the versions on disk, so an install made by hand counts too. */
function isInstalled(): boolean {
  // npm writes this last, so an interrupted install lacks it.
  if (!fs.existsSync("node_modules/.package-lock.json")) return false;
  const { packages } = JSON.parse(fs.readFileSync("package-lock.json", "utf8")) as Lockfile;
  return Object.entries(packages).every(([folder, { version, optional }]) => {
    if (folder === "") return true;
    const manifest = readIfPresent(join(folder, "package.json"));
    // Optional packages are mostly builds for other platforms.
    if (manifest === undefined) return optional === true;
    return (JSON.parse(manifest) as { version?: string }).version === version;
  });
}

function hashOfBuildInputs(): string {
  const files = fs.globSync(BUILD_INPUTS).filter((path) => fs.lstatSync(path).isFile());
  const hash = createHash("sha256");
  for (const path of files.sort()) hash.update(`\0${path}\0`).update(fs.readFileSync(path));
  return hash.digest("hex");
}

function npm(...args: string[]): void {
  // The npm that called this script passes its own flags down through the environment.
  const here = ["--global=false", "--location=project", "--prefix=.", "--dry-run=false"];
  // Standard output belongs to the command that runs next, which may print JSON.
  const { status, error } = spawnSync("npm", [...args, ...here], { stdio: ["ignore", 2, 2] });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * During `npm install -g <git URL>`, npm 11 makes the package's global folder a link to its
 * temporary clone, unpacks through the link, and deletes the clone. Give it a real folder again.
 */
function undoGlobalLinkToClone(): void {
  const { npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  if (!prefix || !name || !basename(process.cwd()).startsWith("git-clone")) return;
  const folder = join(prefix, "lib", "node_modules", name);
  if (!fs.existsSync(folder) || fs.realpathSync(folder) !== process.cwd()) return;
  fs.unlinkSync(folder);
  fs.mkdirSync(folder);
}

if (!isInstalled()) {
  console.error("Installing the packages that cachedrill is built with…");
  // With scripts on, npm would run this file again.
  npm("ci", "--include=dev", "--include=optional", "--ignore-scripts", "--no-audit", "--no-fund");
}

const hash = hashOfBuildInputs();
if (readIfPresent(BUILT_FROM_FILE) !== hash) {
  console.error("Building cachedrill…");
  // A build that fails halfway must not pass for the one before it.
  fs.rmSync(BUILT_FROM_FILE, { force: true });
  npm("run", "--silent", "build");
  fs.writeFileSync(BUILT_FROM_FILE, hash);
}

undoGlobalLinkToClone();
