import type { Message } from "../text/message.ts";
import type { RuleId, Verdict } from "./catalogue.ts";
import { evidence } from "./evidence.ts";

type Metrics = Readonly<Record<string, number>>;
type Judge = (metrics: Metrics) => { kept: boolean; evidence: Message } | undefined;

const MISSING_QUERIES_PERCENT = 5;

/** A judge answers nothing when its metrics are absent or show that the case never arose. */
const JUDGES: readonly (readonly [RuleId, Judge])[] = [
  [
    "lock-owner",
    ({ lockGrants: grants, foreignReleases: count }) => {
      if (!grants || count === undefined) return undefined;
      return { kept: count === 0, evidence: evidence("foreignReleases", { count, grants }) };
    },
  ],
  [
    "cache-misses",
    ({ missingRequests: requests, missingQueries: queries }) => {
      if (!requests || queries === undefined) return undefined;
      return {
        kept: queries * 100 <= requests * MISSING_QUERIES_PERCENT,
        evidence: evidence("missingQueries", { queries, requests }),
      };
    },
  ],
  [
    "rebuild-once",
    ({ peakRebuilds: count, instances }) => {
      if (!count || !instances) return undefined;
      return { kept: count <= instances, evidence: evidence("peakRebuilds", { count, instances }) };
    },
  ],
  [
    "fallback",
    ({ redisOutages, dbCrashes, errors }) => {
      if (!redisOutages || dbCrashes === undefined || errors === undefined) return undefined;
      if (dbCrashes > 0)
        return { kept: false, evidence: evidence("dbCrashes", { count: dbCrashes }) };
      if (errors > 0) return { kept: false, evidence: evidence("outageErrors", { count: errors }) };
      return { kept: true, evidence: evidence("outageSurvived") };
    },
  ],
  [
    "invalidate-after-write",
    ({ writes, staleKeysAtEnd: count }) => {
      if (!writes || count === undefined) return undefined;
      return { kept: count === 0, evidence: evidence("staleKeys", { count, writes }) };
    },
  ],
  [
    "tombstones",
    ({ lostKeys: lost, falseDeletions: count }) => {
      if (!lost || count === undefined) return undefined;
      return { kept: count === 0, evidence: evidence("falseDeletions", { count, lost }) };
    },
  ],
];

/** Judges the rules that only the outcome of an experiment can decide. */
export function checkOutcome(metrics: Metrics): Verdict[] {
  return JUDGES.map(([id, judge]) => {
    const outcome = judge(metrics);
    if (!outcome) return { id, status: "unchecked" };
    return { id, status: outcome.kept ? "kept" : "broken", evidence: outcome.evidence };
  });
}
