export interface CommandDoc {
  /** What follows the name. */
  readonly syntax: string;
  readonly complexity?: string;
  readonly since: string;
  readonly group: string;
  readonly replacedBy?: string;
  /** The flags and ACL categories that the prompt asks about. */
  readonly traits: readonly string[];
  /** The first key's place, the last's (from the end if negative), and the step between keys. */
  readonly keys?: readonly number[];
}

/** A command, or a subcommand such as `config set`. */
export interface Entry extends CommandDoc {
  readonly name: string;
}

/** What Redis says of its own commands. `scripts/command-docs.ts` writes the data. */
export class Reference {
  readonly version: string;
  readonly entries: readonly Entry[];

  constructor(version: string, commands: Readonly<Record<string, CommandDoc>>) {
    this.version = version;
    this.entries = Object.entries(commands).map(([name, doc]) => ({ ...doc, name }));
  }

  /** The subcommand that these words start with, or else the command. */
  find(words: readonly (string | Buffer)[]): Entry | undefined {
    const [first, second] = words.slice(0, 2).map((word) => String(word).toLowerCase());
    const named = (wanted?: string): Entry | undefined =>
      this.entries.find(({ name }) => name === wanted);
    return first?.includes(" ") ? undefined : (named(`${first} ${second}`) ?? named(first));
  }

  /** The words that may follow `parent`, which is empty or the name of a command. */
  namesUnder(parent: string): string[] {
    const lead = parent && `${parent} `;
    return this.entries
      .filter(({ name }) => name.startsWith(lead) && !name.includes(" ", lead.length))
      .map(({ name }) => name.slice(lead.length));
  }
}

export function usageOf({ name, syntax }: Entry): string {
  return `${name.toUpperCase()} ${syntax}`.trimEnd();
}

let loading: Promise<Reference> | undefined;

export function loadReference(): Promise<Reference> {
  return (loading ??= import("./commands.json", { with: { type: "json" } }).then(
    ({ default: { version, commands } }) => new Reference(version, commands),
  ));
}
