/** The Lua function that `wrapArguments` expects to be in scope. */
export const EXACT = "exact_numbers";

const LONG_TEXT = String.raw`(?:--)?\[(?<level>=*)\[.*?\]\k<level>\]`;
const COMMENT = String.raw`--[^\r\n]*`;
const QUOTED = String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`;
const HELPER = String.raw`redis\.(?:sha1hex|status_reply|error_reply|replicate_commands)\b`;
const CALL = "redis.call(";
/** Comments and strings are tokens, so that nothing inside them is taken for code. */
const TOKEN = new RegExp(
  [LONG_TEXT, COMMENT, QUOTED, HELPER, RegExp.escape(CALL), String.raw`\w+|[()]`].join("|"),
  "gs",
);

/**
 * Turns each `redis.call(…)` into `redis.call(exact_numbers(…))`. Undefined if the script also
 * reaches Redis in some other way, such as `redis.pcall` or an alias.
 */
export function wrapArguments(source: string): string | undefined {
  const closers: string[] = [];
  let isComplete = true;
  const wrapped = source.replaceAll(TOKEN, (token) => {
    if (token === "redis") isComplete = false;
    if (token === "(") closers.push(")");
    if (token === ")") return closers.pop()!;
    if (token !== CALL) return token;
    closers.push("))");
    return `${CALL}${EXACT}(`;
  });
  return isComplete ? wrapped : undefined;
}
