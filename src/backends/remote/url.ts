import { UserError } from "../../text/message.ts";

export interface Address {
  readonly host: string;
  readonly port: number;
}

/** Paths of PEM files, as redis-cli's flags of the same names. */
export interface TlsFiles {
  readonly cacert?: string;
  readonly cert?: string;
  readonly key?: string;
}

/** The user's own Redis. It holds a password: show `label`, and nothing else of it. */
export interface Remote {
  /** The hosts, ports and Sentinel group. */
  readonly label: string;
  /** The server, any nodes of a cluster, or the sentinels. The first to answer is used. */
  readonly addresses: readonly Address[];
  /** The name under which the sentinels know the primary. */
  readonly group?: string;
  readonly tls?: TlsFiles;
  readonly username?: string;
  readonly password?: string;
  readonly db: number;
  /** Goes before an experiment's own prefix, for a user whose ACL limits its keys. */
  readonly keyPrefix: string;
  /** The user's word for the memory limit, for a server that will not tell. 0 is no limit. */
  readonly maxmemoryBytes?: number;
}

const REDIS_PORT = 6379;
const SENTINEL_PORT = 26379;
const UNIT_BYTES: Record<string, number> = { kb: 2 ** 10, mb: 2 ** 20, gb: 2 ** 30 };

// `URL` takes no list of hosts. Up to the last @ is the login, so no part of it can pass for a host.
const SHAPE =
  /^redis(?<secure>s)?(?<sentinel>\+sentinel)?:\/\/(?:(?<login>.*)@)?(?<hosts>[^/?]+)(?:\/(?<path>[^?]*))?(?:\?(?<query>.*))?$/is;
const ADDRESS = /^(?:\[([\da-f:.]+)\]|([\w.-]+))(?::(\d{1,5}))?$/i;

/** None of these errors quotes the URL, since any part of a mistyped one may be the password. */
function malformed(part: string): UserError {
  return new UserError(`remote.url.${part}`);
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw malformed("encoding");
  }
}

function parseAddress(text: string, defaultPort: number): Address {
  const [, ipv6, host = ipv6, digits = defaultPort] = ADDRESS.exec(text) ?? [];
  const port = Number(digits);
  if (host === undefined || port < 1 || port > 65_535) throw malformed("host");
  return { host, port };
}

/** A lone word is a password, as redis-cli reads it, unless there is a password already. */
function parseLogin(login: string, knownPassword?: string): Pick<Remote, "username" | "password"> {
  const pair = login.includes(":") ? login : knownPassword ? `${login}:` : `:${login}`;
  const colon = pair.indexOf(":");
  return {
    username: decode(pair.slice(0, colon)) || undefined,
    password: decode(pair.slice(colon + 1)) || knownPassword,
  };
}

function parseQuery(text: string): Pick<Remote, "keyPrefix" | "maxmemoryBytes"> {
  const { prefix = "", maxmemory, ...others } = Object.fromEntries(new URLSearchParams(text));
  const size = /^(\d{1,15})([kmg]b)?$/.exec(maxmemory?.toLowerCase() ?? "0");
  if (Object.keys(others).length > 0 || !size || !/^[\w:./-]{0,64}$/.test(prefix)) {
    throw malformed("query");
  }
  const bytes = Number(size[1]) * (UNIT_BYTES[size[2] ?? ""] ?? 1);
  return { keyPrefix: prefix, maxmemoryBytes: maxmemory === undefined ? undefined : bytes };
}

export function addressText({ host, port }: Address): string {
  return `${host.includes(":") ? `[${host}]` : host}:${port}`;
}

/** docs/your-redis.md gives the forms. A password in the URL wins over `knownPassword`. */
export function parseUrl(text: string, files: TlsFiles = {}, knownPassword?: string): Remote {
  const parts = SHAPE.exec(text.trim())?.groups;
  if (!parts) throw new UserError("errors.urlBackend");
  const { secure, sentinel, login = "", hosts = "", path = "", query = "" } = parts;
  const { cacert, cert, key } = files;
  if (!secure && (cacert ?? cert ?? key) !== undefined) throw malformed("needsTls");
  if ((cert === undefined) !== (key === undefined)) throw malformed("certAndKey");

  const segments = path.split("/").filter(Boolean);
  const group = sentinel && decode(segments.shift() ?? "");
  if (group === "") throw malformed("group");
  if (!/^\d{0,9}$/.test(segments.join("/"))) throw malformed("database");
  const addresses = hosts
    .split(",")
    .map((address) => parseAddress(address, sentinel ? SENTINEL_PORT : REDIS_PORT));
  return {
    label: addresses.map(addressText).join(",") + (group ? `/${group}` : ""),
    addresses,
    group,
    tls: secure ? { cacert, cert, key } : undefined,
    db: Number(segments[0] ?? 0),
    ...parseLogin(login, knownPassword),
    ...parseQuery(query),
  };
}
