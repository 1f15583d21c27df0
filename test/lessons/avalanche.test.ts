import { expect, test } from "vitest";
import { testClaims } from "../support/claims.ts";
import { resultOf } from "../support/runs.ts";

const SWAMPED = { misses: ["database-load", "unserved"], breaks: ["ttl-jitter"] };

testClaims("avalanche/mass-expiry", {
  answer: 2,
  strategies: {
    none: { ...SWAMPED, also: (m) => expect(m.dbCrashes).toBeGreaterThan(1) },
    jitter: {},
    mutex: { ...SWAMPED, also: (m) => expect(m.peakDbQueriesPerSecond).toBeGreaterThan(4000) },
    "double-cache": { breaks: ["ttl-jitter"], also: (m) => expect(m.peakKeys).toBe(12_000) },
  },
});

const COLLAPSE = {
  misses: ["database-up", "errors", "served", "warm-return"],
  breaks: ["fallback"],
};

testClaims("avalanche/outage", {
  answer: 2,
  strategies: {
    none: { ...COLLAPSE, breaks: ["fallback", "ttl-jitter"] },
    jitter: {
      ...COLLAPSE,
      also: async (m, other) => expect(m.errors).toBe((await other("none")).errors),
    },
    "local-cache": { ...COLLAPSE, also: (m) => expect(m.servedPercent).toBeGreaterThan(80) },
    breaker: { misses: ["served", "warm-return"], also: (m) => expect(m.dbRefused).toBe(0) },
    failover: { misses: ["errors"], breaks: ["fallback"] },
    "warm-restart": {
      misses: ["database-up", "errors", "served"],
      breaks: ["fallback"],
      also: async (m, other) => expect(m.dbCrashes).toBeLessThan((await other("none")).dbCrashes),
    },
    layered: {},
  },
});

test("a cold Redis crashes the database again, and a warm one does not", async () => {
  async function crashesAfterReturn(strategy) {
    const ids = (await resultOf("avalanche/outage", strategy)).events.map(({ id }) => id);
    return ids.slice(ids.indexOf("redisRestarted")).filter((id) => id === "dbCrashed").length;
  }
  expect(await crashesAfterReturn("none")).toBeGreaterThan(0);
  expect(await crashesAfterReturn("warm-restart")).toBe(0);
});
