import type { Key } from "ink";
import { EDITS, insert, isTooLong, textOf } from "../console/line-editor.ts";
import { UserError } from "../text/message.ts";
import { BINDINGS } from "./keys.ts";
import { attempt, submit } from "./state/prompt.ts";
import { isAtHome } from "./state/state.ts";
import type { Store } from "./state/store.ts";
import { drawBody } from "./views/screen.ts";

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

const IN_TEXT: Readonly<Record<string, string>> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\x7f": "backspace",
  "\x03": "ctrl-c",
};

/** A name for each key pressed. Fast typing arrives as one string of several. */
export function keyNames(input: string, key: Key): string[] {
  if (key.tab) return [key.shift ? "shift-tab" : "tab"];
  const named = NAMED.find(([flag]) => key[flag])?.[1];
  if (named) return [named];
  if (key.ctrl || key.meta) return [`${key.ctrl ? "ctrl" : "meta"}-${input}`];
  return Array.from(input.replaceAll("\r\n", "\r"), (character) => IN_TEXT[character] ?? character);
}

/** Adds text at the prompt, without running it. */
export function type(store: Store, text: string): void {
  if (isAtHome(store.state)) return;
  attempt(store, () => {
    const line = insert(store.state.line, text.replace(/\p{Cc}+/gu, " "));
    if (isTooLong(line)) throw new UserError("errors.longLine");
    store.update({ line });
  });
}

/** With an empty prompt, a key of the table acts; otherwise keys edit the prompt. */
export function press(store: Store, key: string): void {
  const { state } = store;
  if (key === "ctrl-c") return store.update({ quitting: true });
  if (textOf(state.line) === "") {
    // Full-width punctuation counts, so the keys work with a Chinese input method on.
    const name = key.normalize("NFKC");
    const bound = BINDINGS.filter(({ keys }) => keys.includes(name));
    if (bound.length > 0) {
      const { reach } = drawBody(state);
      const binding = bound.find(({ works }) => works(state, reach));
      if (binding) return attempt(store, () => binding.act(store, name, reach));
      if (!/\p{L}/u.test(key)) return;
    }
  } else if (key === "enter") {
    return attempt(store, () => submit(store));
  }
  if (Object.hasOwn(EDITS, key)) store.update({ line: EDITS[key]!(state.line) });
  else if (/^\P{Cc}$/u.test(key)) type(store, key);
}
