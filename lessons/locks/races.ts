import { lockRace } from "cachedrill";

const LADDER = [
  "no-lock",
  "setnx-expire",
  "timestamp-token",
  "plain-del",
  "token-lua",
  "reentrant",
  "watchdog",
  "redlock",
  "fencing",
];
// Longer than any lease that a lock should have.
const pauseMs = 60_000;

/** Each race opens with the strategy that it beats. */
function startingWith(first: string): [string, ...string[]] {
  return [first, ...LADDER.filter((id) => id !== first)];
}

export default [
  lockRace({ id: "last-unit", strategies: startingWith("no-lock"), bug: "oversold" }),
  lockRace({
    id: "dead-holder",
    strategies: startingWith("setnx-expire"),
    fault: { crashes: "A", pauseMs },
    bug: "oversold",
  }),
  lockRace({
    id: "late-release",
    strategies: startingWith("plain-del"),
    fault: { pauseMs },
    bug: "foreign-release",
  }),
  lockRace({
    id: "long-pause",
    strategies: startingWith("token-lua"),
    fault: { pauseMs },
    bug: "oversold",
  }),
];
