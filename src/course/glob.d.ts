// The bundler, and vitest, replace each call with the files that match.
interface ImportMeta {
  glob<Module>(
    pattern: string,
    options: { eager: true; import: "default" },
  ): Record<string, Module>;
}
