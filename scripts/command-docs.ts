// Writes src/console/commands.json from the installed redis-server: node scripts/command-docs.ts
import { writeFileSync } from "node:fs";
import { $ } from "zx/core";
import { connect } from "../src/backends/client.ts";
import { createLocalBackend } from "../src/backends/local/index.ts";
import type { CommandDoc } from "../src/console/reference.ts";

const OUTPUT = "src/console/commands.json";
const BIG_O = /O\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)/g;
const TRAITS = new Set(["write", "admin", "blocking", "movablekeys", "@dangerous"]);

/** RESP2 sends a map as a flat list. */
type Flat = readonly unknown[];
type Info = [string, number, string[], number, number, number, string[], ...unknown[]];

interface Argument {
  name: string;
  type: string;
  token?: string;
  flags?: string[];
  arguments?: Flat[];
}

interface Docs {
  since: string;
  group: string;
  complexity?: string;
  replaced_by?: string;
  arguments?: Flat[];
  subcommands?: Flat;
}

function fields<Shape>(flat: Flat): Shape {
  return Object.fromEntries(
    flat.flatMap((key, index) => (index % 2 === 0 ? [[key, flat[index + 1]]] : [])),
  ) as Shape;
}

function syntaxOf(flat: Flat): string {
  const { name, type, token, flags = [], arguments: parts = [] } = fields<Argument>(flat);
  const nested = parts.map(syntaxOf).join(type === "oneof" ? "|" : " ");
  const value = type === "pure-token" ? "" : nested || name;
  const once = [token, value].filter(Boolean).join(" ");
  const again = flags.includes("multiple_token") ? once : value;
  const whole = flags.includes("multiple") ? `${once} [${again} ...]` : once;
  return flags.includes("optional") ? `[${whole}]` : whole;
}

const backend = await createLocalBackend();
const server = await backend.start();
const redis = connect(() => server);

async function describe(all: Flat): Promise<[string, CommandDoc][]> {
  const entries: [string, CommandDoc][] = [];
  for (const [name, flat] of Object.entries(fields<Record<string, Flat>>(all))) {
    const docs = fields<Docs>(flat);
    const [info] = (await redis.call("COMMAND", "INFO", name)) as [Info];
    const [, , flags, first, last, step, categories] = info;
    const doc: CommandDoc = {
      syntax: docs.subcommands ? "subcommand" : (docs.arguments ?? []).map(syntaxOf).join(" "),
      complexity: [...new Set(docs.complexity?.match(BIG_O))].join(" / ") || undefined,
      since: docs.since,
      group: docs.group,
      replacedBy: docs.replaced_by
        ?.match(/(?<=`)[A-Z_ ]+(?=`)/g)
        ?.filter((word) => word.trim())
        .join(" "),
      traits: [...flags, ...categories].filter((trait) => TRAITS.has(trait)),
      keys: first > 0 ? [first, last, step] : undefined,
    };
    entries.push([name.replace("|", " "), doc], ...(await describe(docs.subcommands ?? [])));
  }
  return entries;
}

try {
  const entries = await describe((await redis.call("COMMAND", "DOCS")) as Flat);
  const reference = {
    version: /redis_version:(\S+)/.exec(await redis.info("server"))![1],
    commands: Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1))),
  };
  writeFileSync(OUTPUT, JSON.stringify(reference));
  await $`npx oxfmt ${OUTPUT}`;
} finally {
  redis.disconnect();
  await backend.close();
}
