import { type ColonCommands, startsWithColon } from "./colon.ts";
import type { Entry, Reference } from "./reference.ts";
import { asTyped } from "./reply.ts";
import { splitLine } from "./split.ts";

/** Arguments as typed. The last may be empty, or have its quote still open. */
const TYPED = /(?:[^\s"']|"(?:\\.?|[^"\\])*"?|'(?:\\'|[^'])*'?)+|(?<=^|\s)$/gs;

export interface Sources {
  readonly reference: Reference;
  readonly colon: ColonCommands;
  keys(prefix: Buffer): Promise<readonly Uint8Array[]>;
}

export interface Completion {
  /** The text before the cursor, taken as far as all the choices agree. */
  readonly before: string;
  readonly choices: readonly string[];
}

export function typedWords(text: string): string[] {
  const words = Array.from(text.matchAll(TYPED));
  // A space inside an open quote does not start an argument.
  const inQuote = /\s$/.test(words.at(-2)?.[0] ?? "");
  return words.slice(0, inQuote ? -1 : undefined).map(([word]) => word);
}

/** The names that start with `word`, in upper case if it is. */
function matching(names: readonly string[], word: string): string[] {
  const found = names.filter((name) => name.toLowerCase().startsWith(word.toLowerCase()));
  return found.map((name) => (/[a-z]/.test(word) ? name.toLowerCase() : name.toUpperCase()));
}

function takesKeyAt({ keys, traits }: Entry, place: number): boolean {
  if (traits.includes("movablekeys")) return true;
  const [first = Infinity, last = 0, step = 1] = keys ?? [];
  return place >= first && (last < 0 || place <= last) && (place - first) % step === 0;
}

function prefixOf(word: string): Buffer | undefined {
  for (const closing of ["", '"', "'"]) {
    try {
      return splitLine(word + closing)[0] ?? Buffer.of();
    } catch {
      // The quote that is open is another one.
    }
  }
  return undefined;
}

function colonChoices([first = "", ...rest]: string[], colon: ColonCommands): string[] {
  const names =
    rest.length > 0 ? colon.choices(first.slice(1)) : colon.all.map(({ id }) => first[0] + id);
  return names.filter((name) => name.startsWith(rest.at(-1) ?? first));
}

async function redisChoices(typed: string[], sources: Sources): Promise<string[]> {
  const { reference } = sources;
  const isHelp = typed.length > 1 && /^help$/i.test(typed[0]!);
  const [earlier, word] = [typed.slice(isHelp ? 1 : 0, -1), typed.at(-1)!];
  const names = reference.namesUnder(earlier.join(" ").toLowerCase());
  if (typed.length === 1) names.push("help");
  const entry = reference.find(earlier);
  if (names.length > 0 || isHelp || !entry) return matching(names, word);

  const pastKey = earlier.length > (entry.keys?.[0] ?? 0);
  const options = new Set(pastKey ? entry.syntax.match(/\b[A-Z][A-Z\d_-]*\b/g) : []);
  const prefix = takesKeyAt(entry, earlier.length) ? prefixOf(word) : undefined;
  const keys = prefix ? await sources.keys(prefix) : [];
  return [...matching([...options], word), ...keys.map(asTyped).sort()];
}

function commonStart([first = "", ...rest]: readonly string[]): string {
  const characters = Array.from(first);
  while (!rest.every((choice) => choice.startsWith(characters.join("")))) characters.pop();
  return characters.join("");
}

/** Completes the command, option, key or `:` command that ends at the cursor. */
export async function complete(before: string, sources: Sources): Promise<Completion> {
  const typed = typedWords(before);
  const word = typed.at(-1)!;
  const choices = startsWithColon(before)
    ? colonChoices(typed, sources.colon)
    : await redisChoices(typed, sources);
  const stem = before.slice(0, before.length - word.length);
  if (choices.length === 1) {
    return { before: stem + choices[0]!.replace(/(?<!=)$/, " "), choices: [] };
  }
  const common = commonStart(choices);
  return { before: common.length > word.length ? stem + common : before, choices };
}
