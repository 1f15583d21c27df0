import { plain, type Style } from "./style.ts";
import { lengthWithin, widthOf } from "./width.ts";

export interface Span {
  readonly text: string;
  readonly style: Style;
}

const HAN = "\\u3400-\\u9fff";
const OPENING = "（“‘《【「";
const CLOSING = "，。、；：！？）”’》】」…—";
// A line may break after a word or a Chinese character, but never strands their punctuation.
const UNBREAKABLE = new RegExp(
  `[${OPENING}]*(?:[${HAN}]|[^ ${HAN}${OPENING}${CLOSING}]+|.)[${CLOSING}]* *`,
  "gsu",
);

function* lineRanges(text: string, columns: number): Generator<[number, number]> {
  let start = 0;
  let used = 0;
  for (const { 0: unit, index } of text.matchAll(UNBREAKABLE)) {
    let rest = unit;
    if (used > 0 && used + widthOf(rest.trimEnd()) > columns) {
      yield [start, index];
      [start, used] = [index, 0];
    }
    while (used === 0 && lengthWithin(rest, columns) < rest.trimEnd().length) {
      const length = Math.max(1, lengthWithin(rest, columns));
      yield [start, (start += length)];
      rest = rest.slice(length);
    }
    used += widthOf(rest);
  }
  yield [start, text.length];
}

/** Breaks one paragraph into lines, closing and reopening styles at each break. */
export function wrapSpans(spans: readonly Span[], columns: number): string[] {
  const whole = spans.map(({ text }) => text).join("");
  return Array.from(lineRanges(whole, columns), ([start, rawEnd]) => {
    const end = start + whole.slice(start, rawEnd).trimEnd().length;
    let offset = 0;
    let line = "";
    for (const { text, style } of spans) {
      line += style(text.slice(Math.max(0, start - offset), Math.max(0, end - offset)));
      offset += text.length;
    }
    return line;
  });
}

export function wrap(text: string, columns: number, style: Style = plain): string[] {
  return wrapSpans([{ text, style }], columns);
}

/** Puts `lead` before the first line and indents the rest to match. */
export function hang(lead: string, lines: readonly string[]): string[] {
  const indent = " ".repeat(widthOf(lead));
  return lines.map((line, index) => (index === 0 ? lead : indent) + line);
}

/** Wraps text beside a label. */
export function labelled(lead: string, text: string, columns: number, style?: Style): string[] {
  return hang(lead, wrap(text, columns - widthOf(lead), style));
}

/** Fills lines with whole items, which may be styled. */
export function pack(items: readonly string[], columns: number, gap = "  "): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const joined = `${lines.at(-1)}${gap}${item}`;
    if (lines.length > 0 && widthOf(joined) <= columns) lines[lines.length - 1] = joined;
    else lines.push(item);
  }
  return lines;
}

/** Joins the blocks that have lines, with a blank line between them. */
export function sections(...blocks: (readonly string[])[]): string[] {
  return blocks
    .filter((block) => block.length > 0)
    .flatMap((block, index) => (index === 0 ? block : ["", ...block]));
}
