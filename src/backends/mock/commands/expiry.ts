import { error } from "../protocol/errors.ts";
import { narrow } from "../protocol/integers.ts";
import type { Int64 } from "../protocol/reply.ts";
import {
  expireAt,
  isRelative,
  isSeconds,
  persist,
  type TimeUnit,
  toDeadline,
} from "./deadlines.ts";
import type { Handler, Handlers } from "./handler.ts";

type Condition = (current: Int64 | undefined, proposed: Int64) => boolean;

/** A key with no deadline counts as living for ever. */
const CONDITIONS = new Map<string, Condition>([
  ["nx", (current) => current === undefined],
  ["xx", (current) => current !== undefined],
  ["gt", (current, proposed) => proposed > (current ?? Infinity)],
  ["lt", (current, proposed) => proposed < (current ?? Infinity)],
]);

export const expiryCommands: Handlers = {
  expire: setExpiry("expire", "ex"),
  pexpire: setExpiry("pexpire", "px"),
  expireat: setExpiry("expireat", "exat"),
  pexpireat: setExpiry("pexpireat", "pxat"),
  ttl: getExpiry("ex"),
  pttl: getExpiry("px"),
  expiretime: getExpiry("exat"),
  pexpiretime: getExpiry("pxat"),
  persist: (session, [key]) => Number(session.db.use(key) !== undefined && persist(session, key)),
};

function setExpiry(command: string, unit: TimeUnit): Handler {
  return (session, [key, time, ...options]) => {
    const conditions = parseConditions(options);
    const deadline = toDeadline(session, time, unit, command);
    const entry = session.db.use(key);
    if (!entry || !conditions.every((holds) => holds(entry.deadline, deadline))) return 0;
    expireAt(session, key, deadline);
    return 1;
  };
}

function parseConditions(options: readonly string[]): Condition[] {
  const unsupported = options.find((word) => !CONDITIONS.has(word.toLowerCase()));
  if (unsupported !== undefined) throw error(`Unsupported option ${unsupported.split("\0")[0]}`);
  const names = new Set(options.map((word) => word.toLowerCase()));
  if (names.has("nx") && names.size > 1) {
    throw error("NX and XX, GT or LT options at the same time are not compatible");
  }
  if (names.has("gt") && names.has("lt")) {
    throw error("GT and LT options at the same time are not compatible");
  }
  return Array.from(names, (name) => CONDITIONS.get(name)!);
}

function getExpiry(unit: TimeUnit): Handler {
  return ({ db, store }, [key]) => {
    const entry = db.inspect(key);
    if (!entry) return -2;
    if (entry.deadline === undefined) return -1;
    const ms = BigInt(entry.deadline) - BigInt(isRelative(unit) ? store.nowMs : 0);
    return narrow(isSeconds(unit) ? (ms + 500n) / 1000n : ms);
  };
}
