import type { Exercise } from "cachedrill";
import { coldRows, expiry, rebuildFails } from "./trials.ts";

export default {
  goals: [
    { id: "rebuilds", metric: "rebuildsPerInstance", atMost: 1 },
    { id: "right-values", metric: "badAnswers", atMost: 0 },
    { id: "shared", metric: "needlessQueries", atMost: 0 },
    { id: "falsy", metric: "needlessQueries", atMost: 0 },
    { id: "failure", metric: "laterFailures", atMost: 0 },
    { id: "freshness", metric: "staleSeconds", atMost: 120 },
  ],
  trials: [coldRows, expiry, rebuildFails],
  starterMisses: "rebuilds",
  wrong: {
    "no-ttl": "freshness",
  },
} satisfies Exercise;
