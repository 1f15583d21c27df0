import { SNAPSHOT_FILE } from "../data-files.ts";
import { LOOPBACK } from "./address.ts";
import type { LossyProxy } from "./lossy-proxy.ts";

export interface ServerSettings {
  readonly port: number;
  readonly password: string;
  /** A replica's way to its primary. */
  readonly uplink?: LossyProxy;
  readonly config: Readonly<Record<string, string>>;
}

const DEFAULTS = {
  save: "",
  appendonly: "no",
  // A diskless sync starts after 5 s, and even with no delay holds back writes for up to 1 s.
  "repl-diskless-sync": "no",
  "rdb-del-sync-files": "yes",
};

/** The text of a redis.conf. */
export function configFile({ port, password, uplink, config }: ServerSettings): string {
  // The last value of a setting wins, so no `config` can expose the server or hide its log.
  const fixed = {
    bind: LOOPBACK,
    port,
    requirepass: password,
    masterauth: password,
    dir: ".",
    dbfilename: SNAPSHOT_FILE,
    daemonize: "no",
    logfile: "",
    loglevel: "notice",
    ...(uplink && { replicaof: `${LOOPBACK} ${uplink.port}` }),
  };
  return [...Object.entries({ ...DEFAULTS, ...config }), ...Object.entries(fixed)]
    .map(([name, value]) => `${name} ${value === "" ? '""' : value}\n`)
    .join("");
}
