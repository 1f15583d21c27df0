import { UserError } from "../text/message.ts";

const ARGUMENT = /([^\s"']*)(?:"((?:\\.|[^"\\])*)"|'((?:\\'|[^'])*)')?(?:\s+|$)/suy;
const ESCAPE = /(\\x[\da-fA-F]{2}|\\.)/su;
const NAMED: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", b: "\b", a: "\x07" };

function unescape(text: string): Buffer[] {
  // Splitting on a group leaves the escapes at the odd places.
  return text.split(ESCAPE).map((part, index) => {
    if (index % 2 === 0) return Buffer.from(part);
    const name = part.slice(1);
    return name.length === 3 ? Buffer.from(name.slice(1), "hex") : Buffer.from(NAMED[name] ?? name);
  });
}

/** Splits a line into arguments by redis-cli's quoting rules. */
export function splitLine(typed: string): Buffer[] {
  const line = typed.trim();
  const args: Buffer[] = [];
  ARGUMENT.lastIndex = 0;
  while (ARGUMENT.lastIndex < line.length) {
    const match = ARGUMENT.exec(line);
    if (!match) throw new UserError("errors.quotes");
    const [, bare = "", doubled = "", single = ""] = match;
    const quoted = [...unescape(doubled), Buffer.from(single.replaceAll("\\'", "'"))];
    args.push(Buffer.concat([Buffer.from(bare), ...quoted]));
  }
  return args;
}
