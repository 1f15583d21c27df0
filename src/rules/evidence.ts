import type { Message, Values } from "../text/message.ts";

const QUOTED_CHARACTERS = 32;

export function evidence(name: string, values?: Values): Message {
  const id = `rules.evidence.${name}`;
  return values ? { id, values } : { id };
}

/** Shortens a key for a narrow panel. Both ends stay: the prefix and the id identify it. */
export function quote(text: string): string {
  if (text.length <= QUOTED_CHARACTERS) return text;
  const half = QUOTED_CHARACTERS / 2;
  return `${text.slice(0, half)}…${text.slice(1 - half)}`.toWellFormed();
}
