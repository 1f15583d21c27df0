import type { RuleId } from "../rules/catalogue.ts";

/** A command's name in upper case, then its arguments as typed. */
type Advice = (name: string, ...args: string[]) => string | undefined;

const TTL_SECONDS = 300;
const LEASE = "<token> NX PX 30000";
const PAGED: Readonly<Record<string, string>> = { H: "HSCAN", S: "SSCAN", Z: "ZSCAN" };

function withTtl(name: string, key = "<key>", ...rest: string[]): string {
  if (name === "PERSIST") return `EXPIRE ${key} ${TTL_SECONDS}`;
  const isSet = name === "SET" || name === "GETSET";
  const options = { SETNX: ["NX"], GETSET: ["GET"] }[name] ?? [];
  return ["SET", key, ...(isSet ? rest : rest.slice(0, 1)), ...options, "EX", TTL_SECONDS].join(
    " ",
  );
}

function pagedRead(name: string, key = "<key>"): string {
  const scan = PAGED[name[0]!];
  if (scan) return `${scan} ${key} 0 COUNT 100`;
  return name === "LRANGE" ? `LRANGE ${key} 0 99` : `XRANGE ${key} - + COUNT 100`;
}

/** What to type instead, for the rules that one better command can keep. */
export const ADVICE: Partial<Record<RuleId, Advice>> = {
  "ttl-required": withTtl,
  "ttl-fit": (_, key) => `EXPIRE ${key} 86400`,
  "no-keys": (name, pattern) => `SCAN 0 MATCH ${name === "KEYS" ? pattern : "<pattern>"} COUNT 100`,
  "no-flush": () => "SCAN 0 MATCH <prefix>:* → UNLINK <key> ...",
  "no-select": () => `SET <service>:<key> <value> EX ${TTL_SECONDS}`,
  "bounded-reads": pagedRead,
  "safe-delete": (_, ...keys) => ["UNLINK", ...keys].join(" "),
  "lock-atomic": (_, key) => `SET ${key} ${LEASE}`,
  "lock-owner": (name, key) => {
    if (name.startsWith("SET")) return `SET ${key} ${LEASE}`;
    const action = name.includes("EXPIRE") ? "'pexpire',KEYS[1],30000" : "'del',KEYS[1]";
    const script = `if redis.call('get',KEYS[1])==ARGV[1] then return redis.call(${action}) end`;
    return `EVAL "${script}" 1 ${name.startsWith("EVAL") ? "<key>" : key} <token>`;
  },
  "key-naming": (name, key = "") => {
    const tidied = key.replace(/["']/g, "").replace(/\s+/g, "-");
    const renamed = tidied.includes(":") ? tidied : `<service>:${tidied}`;
    return renamed === key ? undefined : `${name} ${renamed} ...`;
  },
};
