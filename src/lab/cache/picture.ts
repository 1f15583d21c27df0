import type { Apps } from "../apps.ts";
import type { Lab } from "../lab.ts";
import type { Chart, Flow, Picture } from "../picture.ts";
import type { Cache } from "./contract.ts";
import { CONNECTIONS, type Database, OVERLOADED_QUEUE } from "./database.ts";
import type { RedisService } from "./redis-service.ts";
import type { Requests } from "./requests.ts";

interface CacheParts {
  readonly apps: Apps<Cache>;
  readonly redis: RedisService;
  readonly database: Database;
  readonly requests: Requests;
}

// A narrow screen drops them from the end.
const COUNTERS = ["requests", "errors", "dbQueries", "degraded", "hits", "misses", "staleAnswers"];

export function cachePicture(lab: Lab, parts: CacheParts, charts: readonly string[]): Picture {
  const limits: Record<string, number | undefined> = {
    dbQueriesPerSecond: parts.database.capacityPerSecond,
    dbQueued: OVERLOADED_QUEUE,
  };
  return [
    flow(lab, parts),
    ...["dbQueriesPerSecond", ...charts].map((series): Chart => ({
      kind: "chart",
      series,
      limit: limits[series],
    })),
  ];
}

function flow({ recorder, params }: Lab, { apps, redis, database, requests }: CacheParts): Flow {
  const latest = (series: string): number => Math.round(recorder.latest(series));
  const unserved = latest("unservedPerSecond");
  const down = { id: "flow.down" };
  const { busy, queued } = database;
  return {
    kind: "flow",
    counters: COUNTERS,
    nodes: [
      {
        name: { id: "flow.traffic", values: { rate: latest("requestsPerSecond") } },
        state: { id: "flow.unserved", values: { rate: unserved } },
        tone: unserved > 0 ? "bad" : "good",
        share: 18,
      },
      {
        name: { id: "flow.apps", values: { count: apps.running.length } },
        state: { id: "flow.waiting", values: { count: requests.waiting } },
        tone: apps.running.length < params.instances! ? "bad" : "good",
        share: 12,
      },
      {
        name: { id: "flow.redis" },
        state: redis.up
          ? { id: "flow.cached", values: { percent: latest("hitPercent"), keys: redis.keys } }
          : down,
        tone: redis.up ? "good" : "bad",
        share: 23,
      },
      {
        name: { id: "flow.database" },
        state: database.up ? { id: "flow.pool", values: { busy, of: CONNECTIONS, queued } } : down,
        tone: database.up && !database.overloaded ? "good" : "bad",
        share: 23,
      },
    ],
  };
}
