import {
  below,
  CacheSystem,
  CAPACITY_PER_SECOND,
  defineExperiment,
  EVERY_CUSTOMER_SERVED,
  NO_WRONG_ANSWERS,
  product,
  products,
  trafficParams,
} from "cachedrill";

const PRICE_CHANGE_EVERY_MS = 50;

export const massExpiry = defineExperiment({
  id: "mass-expiry",
  params: {
    ...trafficParams(5000),
    rows: { default: 6000, min: 1, max: 100_000 },
    ttlSeconds: { default: 6, min: 1, max: 600 },
  },
  strategies: ["none", "jitter", "mutex", "double-cache"],
  prediction: { metric: "peakDbQueriesPerSecond", thresholds: [CAPACITY_PER_SECOND, 3000] },
  rules: ["ttl-jitter", "ttl-required", "lock-atomic", "lock-owner"],
  costs: ["staleSeconds", "peakKeys", "p99Ms"],
  modelled: ["database"],
  headline: "dbQueriesPerSecond",
  goals: () => [
    { id: "database-load", metric: "peakDbQueriesPerSecond", atMost: CAPACITY_PER_SECOND },
    EVERY_CUSTOMER_SERVED,
    NO_WRONG_ANSWERS,
  ],
  async run(lab) {
    const { rows, ttlSeconds } = lab.params;
    const system = await CacheSystem.start(lab, {
      rows: products(rows),
      ttlSeconds,
      charts: ["hitPercent", "unservedPerSecond", "keys"],
    });

    system.onRead = (_id, read) => {
      lab.event("firstExpired");
      system.onRead = (_later, readLater) => readLater();
      return read();
    };

    const random = lab.random("requests");
    const prices = lab.random("prices");
    lab.every(PRICE_CHANGE_EVERY_MS, (timeMs) => {
      const id = 1 + below(rows, prices);
      system.changeRow(id, product(id, timeMs));
    });
    await system.serve(() => ({ id: 1 + below(rows, random), address: "user" }));
  },
});
