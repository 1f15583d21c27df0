import { parse } from "yaml";

export interface YamlPlugin {
  readonly name: string;
  transform(source: string, file: string): { code: string; moduleType: "js" } | undefined;
}

/** Turns content files into JSON at build time, so that no YAML parser loads at start-up. */
export function yamlPlugin(): YamlPlugin {
  return {
    name: "yaml",
    transform(source, file) {
      if (!file.endsWith(".yaml")) return undefined;
      const json = JSON.stringify(parse(source, { schema: "failsafe" }));
      return { code: `export default JSON.parse(${JSON.stringify(json)});`, moduleType: "js" };
    },
  };
}
