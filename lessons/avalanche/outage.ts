import {
  CacheSystem,
  defineExperiment,
  type Lab,
  NO_WRONG_ANSWERS,
  percent,
  products,
  trafficParams,
  zipf,
} from "cachedrill";

const ROWS = 20_000;
const TTL_SECONDS = 600;
const DIES_AT = 0.15;
const RETURN_WINDOW_MS = 500;

/** The hit ratio in Redis's first moments back, which tells a warm return from a cold one. */
function measureReturn(lab: Lab): void {
  const hits = lab.recorder.counter("hits");
  const misses = lab.recorder.counter("misses");
  const before = { hits: hits.value, misses: misses.value };
  lab.at(lab.now() + RETURN_WINDOW_MS, () => {
    const found = hits.value - before.hits;
    const share = percent(found, found + misses.value - before.misses);
    lab.recorder.metric("returnHitPercent", () => share);
  });
}

export const outage = defineExperiment({
  id: "outage",
  params: { ...trafficParams(5000), outageSeconds: { default: 8, min: 1, max: 300 } },
  strategies: ["none", "jitter", "local-cache", "breaker", "failover", "warm-restart", "layered"],
  prediction: { metric: "dbCrashes", thresholds: [1, 2] },
  rules: ["fallback", "ttl-required", "ttl-jitter"],
  costs: ["degraded", "p99Ms"],
  modelled: ["database"],
  headline: "unservedPerSecond",
  goals: () => [
    { id: "database-up", metric: "dbCrashes", atMost: 0 },
    { id: "errors", metric: "errors", atMost: 0 },
    { id: "served", metric: "servedPercent", atLeast: 88 },
    { id: "warm-return", metric: "returnHitPercent", atLeast: 90 },
    NO_WRONG_ANSWERS,
  ],
  async run(lab) {
    const system = await CacheSystem.start(lab, {
      rows: products(ROWS),
      ttlSeconds: TTL_SECONDS,
      charts: ["unservedPerSecond", "hitPercent", "p99Ms"],
    });
    system.redis.onReturn = () => measureReturn(lab);
    lab.at(
      DIES_AT * lab.durationMs,
      () => void system.redis.outage(lab.params.outageSeconds * 1000),
    );

    const popularRank = zipf(ROWS, lab.random("requests"));
    await system.serve(() => ({ id: popularRank() + 1, address: "user" }));
  },
});
