import type { Exercise } from "cachedrill";
import { massExpiry } from "./expiry.ts";
import { calm, failingQueries, hang, outage } from "./faults.ts";

export default {
  goals: [
    { id: "spread", metric: "reloadsInASecond", atMost: 20 },
    { id: "fresh", metric: "staleSeconds", atMost: 120 },
    { id: "database-limit", metric: "queriesAtOnce", atMost: 20 },
    { id: "answers", metric: "badAnswers", atMost: 0 },
    { id: "keeps-serving", metric: "servedPercent", atLeast: 25 },
    { id: "recovers", metric: "uncachedReads", atMost: 0 },
    { id: "falsy", metric: "uncachedReads", atMost: 0 },
  ],
  trials: [calm, massExpiry, outage, hang, failingQueries],
  starterMisses: "spread",
  wrong: {
    "no-jitter": "spread",
    "tiny-jitter": "spread",
    "jitter-once": "spread",
    "ttl-in-milliseconds": "spread",
    "no-cache": "spread",
    "no-ttl": "fresh",
    "ttl-in-seconds": "fresh",
    "wide-jitter": "fresh",
    "no-limit": "database-limit",
    "limit-too-high": "database-limit",
    "limit-only-when-down": "database-limit",
    "no-fallback": "answers",
    "no-timeout": "answers",
    "waits-for-store": "answers",
    "endless-queue": "answers",
    "rejects-overflow": "answers",
    "null-for-overflow": "answers",
    "caches-degraded": "answers",
    "always-degraded": "keeps-serving",
    "degrades-when-down": "keeps-serving",
    "leaks-slots": "recovers",
    "breaker-stays-open": "recovers",
    "in-process": "recovers",
    "fractional-ttl": "recovers",
    "falsy-is-a-miss": "falsy",
  },
} satisfies Exercise;
