const LONGEST_LINE = 4096;

/** The prompt's text, on either side of the cursor. */
export interface Line {
  readonly before: string;
  readonly after: string;
}

export const EMPTY_LINE: Line = { before: "", after: "" };

export function textOf({ before, after }: Line): string {
  return before + after;
}

export function isTooLong(line: Line): boolean {
  return textOf(line).length > LONGEST_LINE;
}

export function insert({ before, after }: Line, text: string): Line {
  return { before: before + text, after };
}

function lastOf(text: string): string {
  return /.$/su.exec(text.slice(-2))?.[0] ?? "";
}

function firstOf(text: string): string {
  return /^./su.exec(text)?.[0] ?? "";
}

function withoutLast(text: string): string {
  return text.slice(0, text.length - lastOf(text).length);
}

/** What each editing key does, by the key's name. */
export const EDITS: Readonly<Record<string, (line: Line) => Line>> = {
  backspace: ({ before, after }) => ({ before: withoutLast(before), after }),
  delete: ({ before, after }) => ({ before, after: after.slice(firstOf(after).length) }),
  left: ({ before, after }) => ({ before: withoutLast(before), after: lastOf(before) + after }),
  right: ({ before, after }) => ({
    before: before + firstOf(after),
    after: after.slice(firstOf(after).length),
  }),
  home: (line) => ({ before: "", after: textOf(line) }),
  end: (line) => ({ before: textOf(line), after: "" }),
  "ctrl-u": ({ after }) => ({ before: "", after }),
  esc: () => EMPTY_LINE,
};
