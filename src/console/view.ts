import { conceal } from "../lab/secrets.ts";
import { printable } from "../text/printable.ts";
import { accent, bad, dim } from "../text/style.ts";
import { clip, widthOf } from "../text/width.ts";
import { pack } from "../text/wrap.ts";
import { type ColonCommand, colonUsage, startsWithColon } from "./colon.ts";
import type { Search } from "./editor.ts";
import { EMPTY_LINE, type Line, textOf } from "./line-editor.ts";
import { type Entry, type Reference, usageOf } from "./reference.ts";
import type { Speaker } from "./speaker.ts";

/** All that is needed to draw a prompt and the hint line under it. */
export interface PromptView {
  readonly line: Line;
  readonly search?: Search;
  /** What Tab found, when it found several. */
  readonly choices: readonly string[];
  /** A risk that waits for a yes or a no. */
  readonly question?: string;
  /** The command that is listening or blocked. */
  readonly waiting?: string;
  readonly reference?: Reference;
}

export const IDLE_PROMPT: PromptView = { line: EMPTY_LINE, choices: [] };

/** Whether keys belong to the prompt, whatever else they could mean. */
export function isEngaged({ line, search, question }: PromptView): boolean {
  return textOf(line) !== "" || search !== undefined || question !== undefined;
}

/** The line after its `lead`, scrolled sideways to keep the cursor in view, and the cursor's column. */
export function drawLine(
  { line }: PromptView,
  lead: string,
  columns: number,
): { text: string; column: number } {
  const shown = conceal(textOf(line), (secret) => "*".repeat(secret.length));
  const room = Math.max(1, columns - widthOf(lead) - 2);
  const characters = Array.from(printable(shown.slice(0, line.before.length))).slice(-room);
  while (widthOf(characters.join("")) > room) characters.shift();
  const start = accent(lead) + characters.join("");
  return { text: start + printable(shown.slice(line.before.length)), column: widthOf(start) };
}

/** The first O(…) of a sentence, with the brackets that it nests. */

function syntaxHint(entry: Entry, columns: number): string {
  const costs = entry.complexity?.split(" / ", 2).join(" / ") ?? "";
  const tail = costs && `  ${costs}`;
  return dim(clip(usageOf(entry), columns - widthOf(tail))) + accent(tail);
}

function typingHint(
  { line, reference }: PromptView,
  commands: readonly ColonCommand[],
  words: Speaker,
  columns: number,
): string {
  const typed = textOf(line).trim().split(/\s+/);
  if (startsWithColon(typed[0]!)) {
    const command = commands.find(({ id }) => id === typed[0]!.slice(1));
    if (command) return dim(`${colonUsage(command)}  ${words.say(`ui.commands.${command.id}`)}`);
  }
  const entry = reference?.find(typed);
  return entry ? syntaxHint(entry, columns) : dim(words.say("ui.typingHint"));
}

/** The line under the prompt, if the prompt has something to say there. */
export function drawHint(
  view: PromptView,
  commands: readonly ColonCommand[],
  words: Speaker,
  columns: number,
): string | undefined {
  const { question, search, choices, waiting } = view;
  if (question) return bad(words.say("prompt.question", { risk: question }));
  if (search) {
    return dim(
      words.say(search.found ? "prompt.search" : "prompt.notFound", { text: search.text }),
    );
  }
  if (choices.length > 0) {
    const [first = "", ...more] = pack(choices, columns - 2);
    return accent(more.length > 0 ? `${first} …` : first);
  }
  if (isEngaged(view)) return typingHint(view, commands, words, columns);
  return waiting && dim(words.say("prompt.waiting", { name: waiting }));
}
