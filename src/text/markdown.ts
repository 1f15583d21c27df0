import { Lexer, type MarkedToken, type Token } from "marked";
import { accent, bold, plain, type Style } from "./style.ts";
import { widthOf } from "./width.ts";
import { hang, sections, type Span, wrapSpans } from "./wrap.ts";

function spansOf(tokens: readonly Token[], style: Style): Span[] {
  return (tokens as MarkedToken[]).flatMap((token): Span[] => {
    if (token.type === "strong" || token.type === "em") return spansOf(token.tokens, bold);
    if (token.type === "codespan") return [{ text: token.text, style: accent }];
    const text = token.type === "escape" ? token.text : token.raw;
    return [{ text: text.replaceAll("\n", " "), style }];
  });
}

function blockLines(token: MarkedToken, columns: number): string[] {
  switch (token.type) {
    case "heading":
      return wrapSpans(spansOf(token.tokens, bold), columns);
    case "paragraph":
    case "text":
      return wrapSpans(spansOf(token.tokens ?? [], plain), columns);
    case "code":
      return token.text.split("\n").map((line) => `  ${accent(line)}`);
    case "list":
      return token.items.flatMap((item, index) => {
        const bullet = token.ordered ? `${index + 1}. ` : "• ";
        return hang(bullet, linesOf(item.tokens, columns - widthOf(bullet)));
      });
    default:
      return [];
  }
}

function linesOf(tokens: readonly Token[], columns: number): string[] {
  return sections(...(tokens as MarkedToken[]).map((token) => blockLines(token, columns)));
}

/** Headings, paragraphs, lists, code blocks, emphasis and code spans, as terminal lines. */
export function markdown(source: string, columns: number): string[] {
  return linesOf(Lexer.lex(source), columns);
}
