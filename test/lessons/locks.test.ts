import { expect, test } from "vitest";
import { testClaims } from "../support/claims.ts";
import { missedGoals, resultOf } from "../support/runs.ts";

const TWO_HOLDERS = { misses: ["overlaps", "oversold"] };
const FOREIGN_RELEASE = {
  misses: ["overlaps", "oversold", "foreign-releases"],
  breaks: ["lock-owner"],
};
const SELF_DEADLOCK = { misses: ["overlaps", "oversold", "stuck", "unsold"], also: waitsOneLease };

function waitsOneLease(m) {
  expect(m.stuckSeconds).toBeGreaterThan(1.5);
  expect(m.stuckSeconds).toBeLessThan(2.5);
}

function cascades(m) {
  expect(m.foreignReleases).toBeGreaterThan(3);
}

function refusesTheLateWrite(m) {
  expect(m.overlaps).toBeGreaterThan(0);
  expect(m.refused).toBe(1);
}

testClaims("locks/crash", {
  answer: 2,
  strategies: {
    "no-lock": { ...TWO_HOLDERS, also: (m) => expect(m.sold).toBeGreaterThan(2 * m.stock) },
    "setnx-expire": {
      misses: ["stuck", "unsold"],
      breaks: ["lock-atomic", "ttl-required"],
      also: (m) => expect(m.stuckSeconds).toBeGreaterThan(11),
    },
    "timestamp-token": { also: waitsOneLease },
    "plain-del": { breaks: ["lock-owner"], also: waitsOneLease },
    "token-lua": { also: waitsOneLease },
    reentrant: { also: waitsOneLease },
    watchdog: { also: waitsOneLease },
    redlock: {
      async also(m, other) {
        waitsOneLease(m);
        expect(m.commands).toBeGreaterThan(4 * (await other("token-lua")).commands);
      },
    },
    fencing: { also: (m) => expect(m.refused).toBe(0) },
  },
});

testClaims("locks/slow-holder", {
  answer: 1,
  strategies: {
    "plain-del": { ...FOREIGN_RELEASE, also: cascades },
    "token-lua": TWO_HOLDERS,
    reentrant: TWO_HOLDERS,
    watchdog: {},
    redlock: TWO_HOLDERS,
    fencing: { misses: ["overlaps"], also: refusesTheLateWrite },
  },
});

testClaims("locks/same-token", {
  answer: 1,
  strategies: {
    "timestamp-token": FOREIGN_RELEASE,
    "plain-del": FOREIGN_RELEASE,
    "token-lua": {},
    watchdog: { also: waitsOneLease },
  },
});

testClaims("locks/reentry", {
  answer: 1,
  strategies: {
    "token-lua": SELF_DEADLOCK,
    reentrant: {},
    watchdog: { misses: ["stuck", "unsold"], also: (m) => expect(m.sold).toBe(0) },
    redlock: SELF_DEADLOCK,
    fencing: {
      misses: ["overlaps", "stuck", "unsold"],
      also: (m) => expect(m.refused).toBeGreaterThan(0),
    },
  },
});

testClaims("locks/pause", {
  answer: 1,
  strategies: {
    watchdog: { misses: ["oversold"], also: waitsOneLease },
    "plain-del": {
      misses: ["oversold", "foreign-releases"],
      breaks: ["lock-owner"],
      also: cascades,
    },
    "token-lua": { misses: ["oversold"] },
    reentrant: { misses: ["oversold"] },
    redlock: { misses: ["oversold"] },
    fencing: { also: refusesTheLateWrite },
  },
});

testClaims("locks/failover", {
  answer: 1,
  strategies: {
    "token-lua": TWO_HOLDERS,
    watchdog: TWO_HOLDERS,
    redlock: {},
    fencing: { misses: ["overlaps"] },
  },
});

test("after a failover the same fence is drawn again, and refused", async () => {
  const { events } = await resultOf("locks/failover", "fencing");
  const { fence, newest } = events.find(({ id }) => id === "fenceRefused").values;
  expect(fence).toBe(newest);
});

test("SETNX then EXPIRE survives a crash one command later", async () => {
  const result = await resultOf("locks/crash", "setnx-expire", { crashAfter: 2 });
  expect(result.events.filter(({ id }) => id === "appCrashed")).toHaveLength(2);
  expect(missedGoals(result)).toEqual([]);
});

test("a longer lease means a longer outage", async () => {
  const { metrics } = await resultOf("locks/crash", "token-lua", { leaseMs: 4000 });
  expect(metrics.stuckSeconds).toBeGreaterThan(3.9);
});
