// lua-redis-wasm departs from Redis in a few ways, which Lua code around a script puts right. The
// engine compiles a script at every run, so each script gets only the guards that it may need.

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

/** The source to give the engine. Guards sit on the first line, so line numbers hold. */
export function guard(source: string): string {
  const unusual = source.replaceAll(PLAIN_CALL, "").replaceAll(INPUT_READ, "");
  const mayPassNumbers = /redis|KEYS|ARGV/.test(unusual);
  const mayCatch = /(?<!redis\.)pcall|resume/.test(source);
  const mayBuildTables = /\{|decode|unpack|(?:KEYS|ARGV)(?!\[)/.test(source);
  const prelude = (mayPassNumbers ? EXACT_ARGUMENTS : "") + (mayCatch ? UNCATCHABLE_STOP : "");
  return mayBuildTables
    ? `${oneLine(prelude + CHECKED_RESULT)} return checked(((function(...) ${source}\nend)()))`
    : `${oneLine(prelude)} do ${source}\nend`;
}

function oneLine(code: string): string {
  return code.replaceAll(/\s+/g, " ");
}
