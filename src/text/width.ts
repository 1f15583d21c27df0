import measure from "fast-string-truncated-width";

const RESET = "\x1b[0m";

/** Terminal columns, with styles taking none and Chinese two. */
export function widthOf(text: string): number {
  return measure(text).width;
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
}

/** How many of the text's code units fit in the columns. */
export function lengthWithin(text: string, columns: number): number {
  return measure(text, { limit: columns }).index;
}

export function clip(text: string, columns: number): string {
  const { truncated, index } = measure(text, { limit: columns, ellipsis: "…", ellipsisWidth: 1 });
  if (!truncated) return text;
  return `${text.slice(0, index)}…${text.includes("\x1b") ? RESET : ""}`;
}

export function spaces(count: number): string {
  return " ".repeat(Math.max(0, count));
}

/** Exactly this wide, by padding on the right or clipping. */
export function fit(text: string, columns: number): string {
  const width = widthOf(text);
  return width > columns
    ? fit(clip(text, columns), Math.max(1, columns))
    : text + spaces(columns - width);
}

export function alignRight(text: string, columns: number): string {
  return spaces(columns - widthOf(text)) + text;
}

/** One text at each end of a line. The left one gives way. */
export function spread(left: string, right: string, columns: number): string {
  return `${fit(left, columns - widthOf(right) - 1)} ${right}`;
}
