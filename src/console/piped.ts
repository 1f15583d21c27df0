import type { Answer, Reply } from "../lab/protocol.ts";
import { isError, isUnsupported } from "../lab/replies.ts";
import type { Run } from "../lab/run.ts";
import { concealIn } from "../lab/secrets.ts";
import { waitOf } from "../lab/waits.ts";
import type { RuleId } from "../rules/catalogue.ts";
import { reasonOf } from "../text/message.ts";
import { replyAsJson } from "./reply.ts";
import { interpret, replyOf, type Session } from "./session.ts";

const GIVE_UP_SECONDS = 3;

/** What came of one piped line: cachedrill's own text, or a reply. */
export type Outcome =
  | { readonly text: readonly string[] }
  | {
      readonly args: readonly Buffer[];
      readonly reply: Reply;
      readonly rules: readonly RuleId[];
      /** Redis could not be reached, or did not answer. */
      readonly lost?: boolean;
    };

/** No key can stop a wait here, so one that has no end of its own is given one. */
async function sendUnattended(run: Run, args: readonly Buffer[]): Promise<Answer> {
  const wait = waitOf(args);
  const giveUp = wait?.kind === "block" && wait.ms === Infinity;
  const timer = giveUp ? setTimeout(() => run.hangUp(), GIVE_UP_SECONDS * 1000) : undefined;
  const heard: Reply[] = [];
  const answer = await run.send(args, (messages) => {
    heard.push(...messages);
    run.hangUp();
  });
  clearTimeout(timer);
  if (heard.length === 0) return answer;
  return { rules: answer.rules, reply: heard.length === 1 ? heard[0]! : heard };
}

/** Runs a line where nobody can be asked anything. A refusal is an error reply like any other. */
export async function runPiped(line: string, session: Session): Promise<Outcome> {
  try {
    const meaning = await interpret(line, session);
    if ("output" in meaning) return { text: meaning.output.map(({ text }) => text) };
    const { args } = meaning;
    const answer = await sendUnattended(session.run(), args);
    const reply = answer.stopped
      ? { error: session.words().say("prompt.gaveUp", { seconds: GIVE_UP_SECONDS }) }
      : replyOf(answer, session.words());
    return { args, reply, rules: answer.rules, lost: answer.failure !== undefined };
  } catch (error) {
    const { id, values } = concealIn(reasonOf(error));
    const text = session.words().say(id, values);
    return { args: [], reply: { error: text }, rules: [] };
  }
}

export function outcomeAsJson(outcome: Outcome): unknown {
  if ("text" in outcome) return { reply: outcome.text.join("\n") || "OK", rules: [] };
  const { reply, rules } = outcome;
  if (!isError(reply)) return { reply: replyAsJson(reply), rules };
  return { error: reply.error, ...(isUnsupported(reply) && { unsupported: true }), rules };
}
