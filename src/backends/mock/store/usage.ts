// How recently or how often a key is used. As in Redis, one stamp on each key holds either: the
// second of its last use or, under an LFU policy, a minute above an 8-bit counter.
import type { Store } from "./store.ts";

const SECONDS_MASK = 2 ** 24 - 1;
const MINUTES_MASK = 2 ** 16 - 1;
const COUNTER_BITS = 8;
export const MAX_COUNTER = 2 ** COUNTER_BITS - 1;
/** Above zero, so that a new key has time to be read. */
const FIRST_COUNTER = 5;

const secondOf = ({ nowMs }: Store): number => Math.floor(nowMs / 1000) & SECONDS_MASK;
const minuteOf = ({ nowMs }: Store): number => Math.floor(nowMs / 60_000) & MINUTES_MASK;

export function countsFrequency({ config }: Store): boolean {
  return config["maxmemory-policy"].endsWith("-lfu");
}

export function firstStamp(store: Store): number {
  if (!countsFrequency(store)) return secondOf(store);
  return (minuteOf(store) << COUNTER_BITS) | FIRST_COUNTER;
}

/** The higher a counter is, the less likely a use is to raise it. */
export function stampAfterUse(store: Store, stamp: number): number {
  if (!countsFrequency(store)) return secondOf(store);
  const counter = frequency(store, stamp);
  const odds = Math.max(counter - FIRST_COUNTER, 0) * Number(store.config["lfu-log-factor"]) + 1;
  const rises = counter < MAX_COUNTER && store.host.random() * odds < 1;
  return (minuteOf(store) << COUNTER_BITS) | (counter + Number(rises));
}

export function idleSeconds(store: Store, stamp: number): number {
  return (secondOf(store) - stamp) & SECONDS_MASK;
}

/** The counter, less one for each `lfu-decay-time` minutes since the key's last use. */
export function frequency(store: Store, stamp: number): number {
  const decayMinutes = Number(store.config["lfu-decay-time"]);
  const idleMinutes = (minuteOf(store) - (stamp >> COUNTER_BITS)) & MINUTES_MASK;
  const decay = decayMinutes === 0 ? 0 : Math.floor(idleMinutes / decayMinutes);
  return Math.max(0, (stamp & MAX_COUNTER) - decay);
}
