// Where a command may run, as in Redis 7.0. The catalogue has the flags of the newest Redis.
import type { Command } from "../commands/catalogue.ts";

const names = (list: string): ReadonlySet<string> => new Set(list.split(" "));

const NEVER_QUEUED = names("multi exec discard watch quit reset");
const SUBSCRIBING = names("subscribe psubscribe ssubscribe");
const FOR_SUBSCRIBERS = SUBSCRIBING.union(
  names("unsubscribe punsubscribe sunsubscribe ping quit reset"),
);
const LATER_SCRIPTABLE = names("blpop brpop brpoplpush blmove bzpopmin bzpopmax wait");
const MAY_REPLICATE = names("publish spublish pfcount");

export const isQueued = ({ name }: Command): boolean => !NEVER_QUEUED.has(name);

export const isForSubscribers = ({ name }: Command): boolean => FOR_SUBSCRIBERS.has(name);

export const isForScripts = ({ name, flags }: Command): boolean =>
  !flags.includes("noscript") && !LATER_SCRIPTABLE.has(name);

export const isForReadOnlyScripts = ({ name, writes }: Command): boolean =>
  !writes && !MAY_REPLICATE.has(name);

export const needsMemory = ({ name, grows }: Command): boolean => grows && !SUBSCRIBING.has(name);
