export interface Config {
  readonly appendOnly: boolean;
  /** Active expiry cycles a second. */
  readonly hz: number;
}

/** Each setting that the mock accepts, with the values for which it behaves as Redis does. */
const MODELLED = new Map([
  ["appendonly", /^(?:yes|no)$/],
  ["appendfsync", /^(?:always|everysec|no)$/],
  ["hz", /^(?:[1-9]\d?|[1-4]\d\d|500)$/],
  ["maxmemory", /^0$/],
  ["maxmemory-policy", /^noeviction$/],
  ["save", /^$/],
]);

export function parseConfig(given: Readonly<Record<string, string>> = {}): Config {
  const settings = new Map(
    Object.entries(given).map(([name, value]) => [name.toLowerCase(), value.toLowerCase()]),
  );
  for (const [name, value] of settings) {
    if (!MODELLED.get(name)?.test(value)) {
      throw new Error(
        `The mock does not model the setting "${name} ${value}". Use --backend local for a real Redis.`,
      );
    }
  }
  return {
    appendOnly: settings.get("appendonly") === "yes",
    hz: Number(settings.get("hz") ?? 10),
  };
}
