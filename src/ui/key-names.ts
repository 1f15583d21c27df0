import type { Key } from "ink";

const NAMED: readonly (readonly [keyof Key, string])[] = [
  ["return", "enter"],
  ["escape", "esc"],
  ["upArrow", "up"],
  ["downArrow", "down"],
  ["leftArrow", "left"],
  ["rightArrow", "right"],
  ["pageUp", "pageup"],
  ["pageDown", "pagedown"],
  ["home", "home"],
  ["end", "end"],
  ["backspace", "backspace"],
  ["delete", "delete"],
];
const TAKES_MODIFIERS = new Set(["left", "right", "backspace"]);

const IN_TEXT: Readonly<Record<string, string>> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\x7f": "backspace",
};

function nameInText(character: string): string {
  const control = (): string => `ctrl-${String.fromCharCode(character.charCodeAt(0) + 0x60)}`;
  return IN_TEXT[character] ?? (character < " " ? control() : character);
}

/** A name for each key pressed. Fast typing arrives as one string of several. */
export function keyNames(input: string, key: Key): string[] {
  if (key.tab) return [key.shift ? "shift-tab" : "tab"];
  const modifier = key.ctrl ? "ctrl-" : key.meta ? "meta-" : "";
  const named = NAMED.find(([flag]) => key[flag])?.[1];
  if (named) return [TAKES_MODIFIERS.has(named) ? modifier + named : named];
  return modifier ? [modifier + input] : Array.from(input.replaceAll("\r\n", "\r"), nameInText);
}
