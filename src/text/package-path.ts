import { findPackageJSON } from "node:module";
import { dirname, join } from "node:path";

/** A file of this package, whether it runs from the bundle or from source. */
export function packagePath(...parts: string[]): string {
  return join(dirname(findPackageJSON(import.meta.url)!), ...parts);
}
