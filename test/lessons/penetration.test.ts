import { expect, test } from "vitest";
import { SEEDS, testClaims } from "../support/claims.ts";
import { missedGoals, resultOf } from "../support/runs.ts";

const OVERRUN = { misses: ["missing-queries", "unserved"], breaks: ["cache-misses"] };

testClaims("penetration/repeated-ids", {
  answer: 2,
  strategies: {
    none: { ...OVERRUN, also: (m) => expect(m.dbCrashes).toBeGreaterThan(1) },
    validate: { ...OVERRUN, also: (m) => expect(m.missingQueryPercent).toBeCloseTo(50, -1) },
    "cache-null": { also: (m) => expect(m.peakKeys).toBe(5200) },
    bloom: {},
    "rate-limit": { also: (m) => expect(m.missingQueries).toBeLessThanOrEqual(5 * 20 * 18) },
  },
});

testClaims("penetration/random-ids", {
  answer: 1,
  strategies: {
    none: OVERRUN,
    validate: {
      misses: ["missing-queries"],
      breaks: ["cache-misses"],
      also: (m) => expect([m.missingQueryPercent, m.dbCrashes]).toEqual([20, 0]),
    },
    "cache-null": {
      ...OVERRUN,
      misses: [...OVERRUN.misses, "keys"],
      also: (m) => expect(m.missingQueryPercent).toBe(100),
    },
    bloom: {
      also: (m) => expect(Math.abs(m.missingQueryPercent - m.formulaPercent)).toBeLessThan(0.2),
    },
    "rate-limit": { ...OVERRUN, also: (m) => expect(m.degraded).toBe(0) },
  },
});

testClaims("penetration/new-rows", {
  answer: 0,
  strategies: {
    none: OVERRUN,
    validate: { ...OVERRUN, also: (m) => expect(m.staleAnswers).toBe(0) },
    "cache-null": { misses: ["new-rows"], also: (m) => expect(m.staleSeconds).toBeLessThan(10) },
    bloom: { misses: ["new-rows"], also: (m) => expect(m.staleSeconds).toBeGreaterThan(10) },
    "rate-limit": { also: (m) => expect(m.staleAnswers).toBe(0) },
  },
});

test.for(["cache-null", "bloom"])("%s hides no row that the app adds", async (strategy) => {
  for (const seed of SEEDS) {
    const settings = { seed, importPercent: 0, seconds: 8 };
    const result = await resultOf("penetration/new-rows", strategy, settings);
    expect(missedGoals(result)).not.toContain("new-rows");
  }
});
