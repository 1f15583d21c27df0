// lua-redis-wasm departs from Redis in a few ways, which Lua code around a script puts right. The
// engine compiles a script at every run, so each script gets only the guards that it may need.
import { EXACT, wrapArguments } from "./call-sites.ts";

/** The engine's words when a script runs out of instructions. */
export const KILLED = "Script killed by fuel limit";
export const UNSUPPORTED_RESULT = "unsupported script result";
export const BAD_ARGUMENT = "ERR Lua redis lib command arguments must be strings or integers";

/**
 * The engine passes numbers with 14 digits, where Redis passes 17. A failed call reports its
 * position through redis.log, since the engine would otherwise blame the guard.
 */
const EXACT_ARGUMENTS = `
  local function try(...)
    local args = {...}
    for i = 1, select('#', ...) do
      local kind = type(args[i])
      if kind == 'number' then args[i] = string.format('%.17g', args[i])
      elseif kind ~= 'string' then return {err = '${BAD_ARGUMENT}'} end
    end
    local reply = redis.pcall(unpack(args))
    if type(reply) == 'table' and reply.err == '${KILLED}' then error(reply.err, 0) end
    return reply
  end
  local function call(...)
    local reply = try(...)
    if type(reply) ~= 'table' or not reply.err then return reply end
    redis.log(0, (select(2, pcall(error, '', 3))))
    error(reply.err, 0)
  end
  local redis = setmetatable({call = call, pcall = try}, {__index = redis})`;

/** Far cheaper, for a script whose calls can all be found in its source. */
const EXACT_NUMBERS = `
  local function ${EXACT}(...)
    local a, n = {...}, select('#', ...)
    for i = 1, n do if type(a[i]) == 'number' then a[i] = ('%.17g'):format(a[i]) end end
    return unpack(a, 1, n)
  end`;

/** Without this, an endless loop around pcall would catch the error meant to stop it. */
const UNCATCHABLE_STOP = `
  local function killed(problem)
    return type(problem) == 'string' and problem:find('${KILLED}', 1, true)
  end
  local function rethrow(ok, ...)
    if not ok and killed((...)) then error((...), 0) end
    return ok, ...
  end
  local function resume(...) return rethrow(coroutine.resume(...)) end
  local coroutine = setmetatable({resume = resume}, {__index = coroutine})
  local pcall, xpcall = function(...) return rethrow(pcall(...)) end, function(body, handler)
    return rethrow(xpcall(body, function(e) if killed(e) then return e end return handler(e) end))
  end`;

/** The engine drops RESP3 tables silently, and a table that contains itself corrupts it. */
const CHECKED_RESULT = `
  local function checked(value, depth)
    if type(value) ~= 'table' then return value end
    if (depth or 0) > 100 or value.double or value.map or value.set or value.big_number
      or value.verbatim_string then error('${UNSUPPORTED_RESULT}', 0) end
    for _, item in ipairs(value) do checked(item, (depth or 0) + 1) end
    return value
  end`;

const PLAIN_ARGUMENT = String.raw`\s*(?:'[\w:-]*'|"[\w:-]*"|(?:KEYS|ARGV)\[\d+\]|-?\d{1,13})\s*`;
const PLAIN_CALL = new RegExp(
  String.raw`redis\.call\((?:${PLAIN_ARGUMENT},)*${PLAIN_ARGUMENT}\)`,
  "g",
);
const INPUT_READ = /(?:KEYS|ARGV)\[\d+\](?!\s*(?:=[^=]|,[^()\n]*=))/g;

/** A list with no keys and no table inside it can neither hold itself nor be a RESP3 value. */
const FLAT_RESULT = /\breturn\s*\{[^{}='"]*\}/g;

/** The source to give the engine. Guards sit on the first line, so line numbers hold. */
export function guard(source: string): string {
  const [numbers, body] = guardNumbers(source);
  const mayCatch = /(?<!redis\.)pcall|resume/.test(source);
  // A function's result can still be edited by its caller.
  const unusual = source.includes("function")
    ? source
    : source.replaceAll(FLAT_RESULT, (result) => result.replace("{", ""));
  const mayBuildTables = /\{|decode|unpack|(?:KEYS|ARGV)(?!\[)/.test(unusual);
  const prelude = numbers + (mayCatch ? UNCATCHABLE_STOP : "");
  return mayBuildTables
    ? `${oneLine(prelude + CHECKED_RESULT)} return checked(((function(...) ${body}\nend)()))`
    : `${oneLine(prelude)} do ${body}\nend`;
}

function guardNumbers(source: string): [prelude: string, body: string] {
  const unusual = source.replaceAll(PLAIN_CALL, "");
  const mayPassNumbers = /redis|KEYS|ARGV/.test(unusual.replaceAll(INPUT_READ, ""));
  if (!mayPassNumbers) return ["", source];
  const wrapped = wrapArguments(source);
  return wrapped === undefined ? [EXACT_ARGUMENTS, source] : [EXACT_NUMBERS, wrapped];
}

function oneLine(code: string): string {
  return code.replaceAll(/\s+/g, " ");
}
