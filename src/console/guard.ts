import { waitOf } from "../lab/waits.ts";
import type { Entry, Reference } from "./reference.ts";

/** Redis files these under administration, but they only look. */
const INSPECTS =
  /^(config get|slowlog (get|len)|client list|acl (list|users|getuser|dryrun)|latency (?!reset)\w+|module list|cluster (replicas|slaves|count-failure-reports)|monitor)$/;
/** These change something that Redis's `write` flag leaves out. */
const CHANGES = /^(s?publish|memory purge|script \w+|eval\w*|fcall\w*)$/;
const ONLY_READS = /^script (exists|help)$/;
const DESTROYS = /^(script|function) (flush|kill|delete|restore|debug)$/;
const RISKY_SCRIPT = /["'](flushall|flushdb|swapdb|keys)["']/i;

export interface Risk {
  readonly writes: boolean;
  /** Why it needs consent: a key of `prompt.risks`. */
  readonly danger?: "destroys" | "scans" | "blocks";
}

function administers({ name, traits }: Entry, args: readonly Buffer[]): boolean {
  if (name === "acl log") return /^reset$/i.test(String(args[2]));
  return traits.includes("admin") && !INSPECTS.test(name);
}

/** What a command could do to a server that is in use. One that we do not know counts as a write. */
export function riskOf(args: readonly Buffer[], reference: Reference): Risk {
  const entry = reference.find(args);
  if (!entry) return { writes: true };
  // A later Redis may have subcommands such as CLUSTER FLUSHSLOT.
  if (entry.syntax === "subcommand") return { writes: args.length > 1 };
  const { name, traits } = entry;
  const writes = traits.includes("write") || (CHANGES.test(name) && !ONLY_READS.test(name));
  if (name === "keys" || name === "sort_ro") return { writes, danger: "scans" };
  if (
    administers(entry, args) ||
    DESTROYS.test(name) ||
    (writes && traits.includes("@dangerous")) ||
    (/^eval(_ro)?$/.test(name) && RISKY_SCRIPT.test(String(args[1])))
  ) {
    return { writes: true, danger: "destroys" };
  }
  const blocks = name === "monitor" || waitOf(args)?.kind === "block";
  return blocks ? { writes, danger: "blocks" } : { writes };
}
