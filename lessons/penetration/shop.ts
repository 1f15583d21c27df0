import {
  below,
  CacheSystem,
  type Lab,
  type Param,
  percent,
  products,
  type Request,
  type TrafficParam,
  trafficParams,
  zipf,
} from "cachedrill";

export const ROWS = 5000;
export const LARGEST_ID = 2 ** 31 - 1;
const CUSTOMERS = 10_000;
const ATTACK_STARTS_AT = 0.15;
// Shorter than the run, so that customers need the database now and then.
const TTL_SECONDS = 12;

type AttackParam = TrafficParam | "bogusPercent" | "attackers";

export function attackParams(attackers: number): Record<AttackParam, Param> {
  return {
    ...trafficParams(5000),
    bogusPercent: { default: 80, min: 0, max: 100 },
    attackers: { default: attackers, min: 1, max: 100_000 },
  };
}

export interface Shop {
  readonly system: CacheSystem;
  /** `divert` may send a customer to another id than the one they came for. */
  serve(nextBogusId: () => number, divert?: (id: number) => number): Promise<void>;
}

/** A shop whose traffic keeps its volume while most of it turns into requests for no row. */
export async function openShop(lab: Lab<AttackParam>, charts: string[]): Promise<Shop> {
  const { bogusPercent, attackers } = lab.params;
  const rows = products(ROWS);
  const system = await CacheSystem.start(lab, { rows, ttlSeconds: TTL_SECONDS, charts });
  const { table } = system.database;

  const missingRequests = lab.recorder.counter("missingRequests");
  const missingQueries = lab.recorder.counter("missingQueries");
  lab.recorder.metric("missingQueryPercent", () =>
    percent(missingQueries.value, missingRequests.value),
  );
  system.onRead = (id, read) => {
    if (!table.has(id)) missingQueries.value++;
    return read();
  };

  const { BITS, HASHES } = system.strategy;
  if (typeof BITS === "number" && typeof HASHES === "number") {
    // Bloom (1970): the chance that all of an absent id's bits were set by others.
    const chance = (1 - Math.exp((-HASHES * ROWS) / BITS)) ** HASHES;
    lab.recorder.metric("formulaPercent", () => 100 * chance);
  }

  let attacking = false;
  lab.at(ATTACK_STARTS_AT * lab.durationMs, () => {
    attacking = true;
    lab.event("attack", "bad", { percent: bogusPercent });
  });

  const random = lab.random("requests");
  const popularRank = zipf(ROWS, random);
  return {
    system,
    serve: (nextBogusId, divert = (id) => id) =>
      system.serve(() => {
        const request: Request =
          attacking && random() * 100 < bogusPercent
            ? { id: nextBogusId(), address: `bot-${below(attackers, random)}`, unwanted: true }
            : { id: divert(popularRank() + 1), address: `user-${below(CUSTOMERS, random)}` };
        if (!table.has(request.id)) missingRequests.value++;
        return request;
      }),
  };
}
