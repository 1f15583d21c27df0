import tokenize, { type Token } from "js-tokens";
import { printable } from "./printable.ts";
import { accent, dim, good, keyword, plain, type Style } from "./style.ts";

const KEYWORDS = new Set(
  `as async await break catch class const continue default else export false finally for from
  function if import in interface let new null of return throw true try type undefined void while`.split(
    /\s+/,
  ),
);

function styleOf({ type, value }: Token, previous: string): Style {
  if (type.endsWith("Comment")) return dim;
  if (type === "StringLiteral" || type.includes("Template")) return good;
  if (type === "NumericLiteral") return accent;
  return KEYWORDS.has(value) && previous !== "." ? keyword : plain;
}

/** TypeScript source as coloured lines. */
export function highlight(source: string): string[] {
  const lines = [""];
  let previous = "";
  for (const token of tokenize(source.trimEnd())) {
    const style = styleOf(token, previous);
    const [first = "", ...rest] = token.value.split(/\r?\n/).map((part) => style(printable(part)));
    lines[lines.length - 1] += first;
    lines.push(...rest);
    previous = token.value;
  }
  return lines;
}
