import type { Answer, Reply } from "../lab/protocol.ts";
import type { Run } from "../lab/run.ts";
import { UserError } from "../text/message.ts";
import type { Coach } from "./coach.ts";
import { type ColonCommands, startsWithColon } from "./colon.ts";
import { parseCommand } from "./command.ts";
import { riskOf } from "./guard.ts";
import { helpOn } from "./help.ts";
import { loadReference } from "./reference.ts";
import type { Output, Speaker } from "./speaker.ts";

export interface Access {
  readonly backend: string;
  readonly write?: boolean;
  readonly yes?: boolean;
}

/** What the prompt works with, wherever it is. Any of it may change between two lines. */
export interface Session {
  readonly coach: Coach;
  readonly colon: ColonCommands;
  words(): Speaker;
  access(): Access;
  /** The run or the sandbox that commands go to. */
  run(): Run;
}

/** Resolves with the user's answer. Absent where nobody can give one. */
export type Ask = (question: string) => Promise<boolean>;

async function authorise(args: readonly Buffer[], session: Session, ask?: Ask): Promise<void> {
  const { backend, write, yes } = session.access();
  if (backend !== "url") return;
  const reference = await loadReference();
  const { writes, danger } = riskOf(args, reference);
  const entry = reference.find(args);
  const name = (entry?.name ?? "").toUpperCase();
  if (writes && !write) {
    throw new UserError(entry ? "prompt.readOnly" : "prompt.readOnlyUnknown", { name });
  }
  if (!danger || yes) return;
  const risk = session.words().say(`prompt.risks.${danger}`, { name });
  if (!ask) throw new UserError("prompt.needsYes", { risk });
  if (!(await ask(risk))) throw new UserError("prompt.declined");
}

/** Does what a line asks of cachedrill itself, or gives the Redis command, cleared for sending. */
export async function interpret(
  line: string,
  session: Session,
  ask?: Ask,
): Promise<{ output: Output[] } | { args: Buffer[] }> {
  if (startsWithColon(line)) {
    await session.colon.obey(line);
    return { output: [] };
  }
  const args = parseCommand(line);
  const name = String(args[0]).toLowerCase();
  if (name === "help") {
    return { output: helpOn(args.slice(1).map(String), await loadReference(), session.words()) };
  }
  await authorise(args, session, ask);
  return { args };
}

export function isLeaving(line: string): boolean {
  return /^(quit|exit)$/i.test(line);
}

/** The reply, with a failure of the connection told as an error. */
export function replyOf({ reply, failure }: Answer, words: Speaker): Reply {
  return failure ? { error: words.say(failure.id, failure.values) } : reply;
}
