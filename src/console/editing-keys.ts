import type { Editor } from "./editor.ts";
import { REACHES } from "./line-editor.ts";

export interface EditingKeys {
  /** A key of `prompt.keys`, which has its help. */
  readonly id: string;
  readonly shown: string;
  /** By the names of the keys, with spaces between those that do the same. */
  readonly acts: Readonly<Record<string, (editor: Editor) => void>>;
}

/** Every editing key. Handling and help are both drawn from this table. */
export const EDITING_KEYS: readonly EditingKeys[] = [
  {
    id: "history",
    shown: "↑↓ ctrl-p ctrl-n",
    acts: {
      "up ctrl-p": (editor) => editor.recall(-1),
      "down ctrl-n": (editor) => editor.recall(1),
    },
  },
  { id: "search", shown: "ctrl-r", acts: { "ctrl-r": (editor) => editor.searchBack() } },
  {
    id: "character",
    shown: "←→ ctrl-b ctrl-f",
    acts: {
      "left ctrl-b": (editor) => editor.move(REACHES.characterBack),
      "right ctrl-f": (editor) => editor.move(REACHES.character),
    },
  },
  {
    id: "word",
    shown: "alt-b alt-f",
    acts: {
      "meta-b meta-left ctrl-left": (editor) => editor.move(REACHES.wordBack),
      "meta-f meta-right ctrl-right": (editor) => editor.move(REACHES.word),
    },
  },
  {
    id: "ends",
    shown: "ctrl-a ctrl-e",
    acts: {
      "home ctrl-a": (editor) => editor.move(REACHES.start),
      "end ctrl-e": (editor) => editor.move(REACHES.end),
    },
  },
  {
    id: "erase",
    shown: "⌫ ctrl-d",
    acts: {
      "backspace ctrl-h": (editor) => editor.backspace(),
      "delete ctrl-d": (editor) => editor.erase(REACHES.character),
    },
  },
  {
    id: "killWord",
    shown: "ctrl-w alt-d",
    acts: {
      "ctrl-w": (editor) => editor.kill(REACHES.argumentBack),
      "meta-backspace": (editor) => editor.kill(REACHES.wordBack),
      "meta-d": (editor) => editor.kill(REACHES.word),
    },
  },
  {
    id: "killLine",
    shown: "ctrl-u ctrl-k",
    acts: {
      "ctrl-u": (editor) => editor.kill(REACHES.start),
      "ctrl-k": (editor) => editor.kill(REACHES.end),
    },
  },
  { id: "yank", shown: "ctrl-y", acts: { "ctrl-y": (editor) => editor.yank() } },
  { id: "clear", shown: "esc", acts: { "esc ctrl-g": (editor) => editor.take() } },
  // Completion may have to ask the server, so `Prompt` handles this key.
  { id: "complete", shown: "tab", acts: {} },
];

export function editFor(key: string): ((editor: Editor) => void) | undefined {
  return EDITING_KEYS.flatMap(({ acts }) => Object.entries(acts)).find(([keys]) =>
    keys.split(" ").includes(key),
  )?.[1];
}
