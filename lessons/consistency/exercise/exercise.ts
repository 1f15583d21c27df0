import type { Exercise } from "cachedrill";
import { quietRows, refusals, silentChange } from "./calm.ts";
import { lostDelete, races } from "./races.ts";

export default {
  goals: [
    { id: "races", metric: "staleSeconds", atMost: 3 },
    { id: "lost-delete", metric: "staleSeconds", atMost: 3 },
    { id: "backstop", metric: "staleSeconds", atMost: 120 },
    { id: "still-caches", metric: "needlessQueries", atMost: 0 },
    { id: "right-values", metric: "badAnswers", atMost: 0 },
    { id: "writes", metric: "badWrites", atMost: 0 },
  ],
  trials: [quietRows, races, lostDelete, refusals, silentChange],
  starterMisses: "races",
  wrong: {
    "ttl-only": "races",
    "delete-then-db": "races",
    "db-then-delete": "races",
    "db-then-set": "races",
    "short-delay": "races",
    "delay-before-commit": "races",
    "local-copy": "races",
    "no-retry": "lost-delete",
    "retries-first-only": "lost-delete",
    "retries-at-once": "lost-delete",
    "retries-run-out": "lost-delete",
    "no-ttl": "backstop",
    "ttl-in-seconds": "backstop",
    "sliding-ttl": "backstop",
    "no-cache": "still-caches",
    "tiny-ttl": "still-caches",
    "ttl-in-milliseconds": "still-caches",
    "falsy-is-a-miss": "still-caches",
    "written-rows-bypass": "still-caches",
    "cache-then-db": "right-values",
    "caches-errors": "right-values",
    "no-parse": "right-values",
    constant: "right-values",
    "swallows-errors": "writes",
    "write-behind": "writes",
    "never-writes": "writes",
  },
} satisfies Exercise;
