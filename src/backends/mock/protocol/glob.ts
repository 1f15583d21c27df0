const ANY_RUN = Symbol("*");

type Token = typeof ANY_RUN | ((char: string) => boolean);

/** Compiles a KEYS or MATCH pattern. Unlike a regular expression, it cannot take exponential time. */
export function compileGlob(pattern: string): (text: string) => boolean {
  if (pattern === "*") return () => true;
  const tokens = tokenize(pattern);
  // In Redis no other run of stars matches the empty string.
  return (text) => (text === "" ? pattern === "" : matches(tokens, text));
}

function tokenize(pattern: string): Token[] {
  const pieces = pattern.matchAll(/\[(\^?)((?:\\.|.(?<!\])-.|[^\]])*)\]?|\\?(.)/gs);
  return Array.from(pieces, ([piece, negation, members, literal]): Token => {
    if (piece === "*") return ANY_RUN;
    if (piece === "?") return () => true;
    if (members === undefined) return (char) => char === literal;
    const ranges = parseRanges(members);
    return (char) => ranges.some(([low, high]) => low <= char && char <= high) === !negation;
  });
}

function parseRanges(members: string): [string, string][] {
  return Array.from(members.matchAll(/\\(.)|(.)(?:-(.))?/gs), (match) => {
    const from = match[1] ?? match[2]!;
    const to = match[3] ?? from;
    return from <= to ? [from, to] : [to, from];
  });
}

function matches(tokens: readonly Token[], text: string): boolean {
  let next = 0;
  let afterStar = -1;
  let starEnd = 0;
  for (let at = 0; at < text.length;) {
    const token = tokens[next];
    if (token === ANY_RUN) {
      afterStar = ++next;
      starEnd = at;
    } else if (token?.(text[at]!)) {
      next++;
      at++;
    } else if (afterStar >= 0) {
      next = afterStar;
      at = ++starEnd;
    } else {
      return false;
    }
  }
  while (tokens[next] === ANY_RUN) next++;
  return next === tokens.length;
}
