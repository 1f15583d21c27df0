import type { Exercise } from "cachedrill";
import { attack, faults, newRows } from "./trials.ts";

export default {
  goals: [
    { id: "repeated-ids", metric: "missingQueryPercent", atMost: 5 },
    { id: "random-ids", metric: "missingQueryPercent", atMost: 5 },
    { id: "memory", metric: "addedKeys", atMost: 100 },
    { id: "right-values", metric: "badAnswers", atMost: 0 },
    { id: "cached", metric: "needlessQueries", atMost: 0 },
    { id: "writes", metric: "staleSeconds", atMost: 1 },
    { id: "imports", metric: "staleSeconds", atMost: 120 },
    { id: "data-loss", metric: "badAnswers", atMost: 0 },
  ],
  trials: [attack, newRows, faults],
  starterMisses: "repeated-ids",
  wrong: {
    "nulls-only": "random-ids",
    "null-is-a-miss": "repeated-ids",
    "null-ttl-too-short": "repeated-ids",
    "range-check": "random-ids",
    "ids-on-each-miss": "random-ids",
    "marker-returned": "right-values",
    "empty-marker": "right-values",
    "error-cached-as-null": "right-values",
    "falsy-not-stored": "cached",
    "filter-without-cache": "cached",
    "null-for-each-id": "memory",
    "update-skips-filter": "writes",
    "update-keeps-key": "writes",
    "filter-in-process": "writes",
    "filter-built-once": "imports",
    "no-ttl": "imports",
    "ttl-too-long": "imports",
    "lost-filter-hides-all": "data-loss",
    "partial-filter-trusted": "data-loss",
    "always-null": "right-values",
  },
} satisfies Exercise;
