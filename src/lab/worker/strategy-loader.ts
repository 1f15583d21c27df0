import { spawnSync } from "node:child_process";
import { readFileSync, realpathSync, statSync } from "node:fs";
import { registerHooks, stripTypeScriptTypes } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { UserError } from "../../text/message.ts";
import { packagePath } from "../../text/package-path.ts";
import { real } from "../clock/real-time.ts";
import type { StrategyModule } from "../lab.ts";

const BUNDLED_LIBRARIES = new Set(["cockatiel", "ioredis", "lru-cache"]);
const COPY_QUERY = /\?copy=\d+$/;
const LOAD_TICK_MS = 100;
const MOST_LOAD_TICKS = 20;

const sources = new Map<string, string>();
let copies = 0;

// Node will not strip types under node_modules or in a CommonJS package, so we do.
function javaScriptOf(file: string): string {
  return sources.getOrInsertComputed(file, () => {
    const source = readFileSync(file, "utf8");
    return /\.m?ts$/i.test(file) ? stripTypeScriptTypes(source) : source;
  });
}

registerHooks({
  resolve(specifier, context, next) {
    const copy = COPY_QUERY.exec(context.parentURL ?? "")?.[0];
    if (copy && BUNDLED_LIBRARIES.has(specifier)) {
      return next(pathToFileURL(packagePath(`dist/libraries/${specifier}.js`)).href, context);
    }
    if (copy && specifier === "cachedrill") throw new UserError("grading.errors.typeImport");
    // A strategy's own helper files are copied with it.
    const isHelper = copy && /^\..*\.m?[jt]s$/.test(specifier);
    return next(isHelper ? specifier + copy : specifier, context);
  },
  load(url, context, next) {
    if (!COPY_QUERY.test(url)) return next(url, context);
    return { format: "module", source: javaScriptOf(fileURLToPath(url)), shortCircuit: true };
  },
});

// An import's syntax error does not say where it is, but Node's own check does.
function locate(error: SyntaxError, file: string): void {
  const { stderr } = spawnSync(process.execPath, ["--check", "--input-type=module"], {
    input: sources.get(realpathSync(file)) ?? "",
    encoding: "utf8",
  });
  const line = /^\[stdin\](:\d+)$/m.exec(stderr)?.[1];
  if (line) error.stack = `${line}\n${error.stack}`;
}

/** Imports the file anew, so that each app instance has its own top-level state. */
export async function loadStrategy(file: string): Promise<StrategyModule> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new UserError("errors.noFile", { file });
  }
  const tooSlow = Promise.withResolvers<never>();
  // Counted in ticks, so that time which this process did not get is not held against the file.
  let ticks = 0;
  const timer = real.setInterval(() => {
    if (++ticks === MOST_LOAD_TICKS) tooSlow.reject(new UserError("errors.loadHung", { file }));
  }, LOAD_TICK_MS);
  try {
    const loading = import(`${pathToFileURL(file).href}?copy=${++copies}`);
    const module = (await Promise.race([loading, tooSlow.promise])) as StrategyModule;
    if (typeof module.default !== "function") throw new UserError("errors.noExport", { file });
    return module;
  } catch (error) {
    if (error instanceof SyntaxError) locate(error, file);
    throw error;
  } finally {
    real.clearTimeout(timer);
  }
}
