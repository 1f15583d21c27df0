import { createApi } from "../create-api.ts";
import type { Lock, LockContext, LockDeployment } from "../locks/contract.ts";
import { FencedRow } from "../locks/fenced-row.ts";
import { FAULT } from "./protocol.ts";
import type { Scenario, Scene } from "./scenario.ts";
import type { Stage } from "./stage.ts";

const LEASE_MS = 30_000;

export interface LockRace extends Pick<Scenario, "id" | "strategies" | "fault"> {
  /** What loses the race, besides a buyer who can never get in. */
  readonly bug: "oversold" | "foreign-release";
}

async function setUp(stage: Stage, { bug }: LockRace): Promise<Scene> {
  const modules = [await stage.loadStrategy(), await stage.loadStrategy()];
  await stage.startServers((modules[0]!.deployment as LockDeployment | undefined)?.masters ?? 1);
  const locks: Lock[] = [];
  for (const module of modules) {
    const masters = await stage.connect();
    const context: LockContext = { redis: masters[0]!, masters, leaseMs: LEASE_MS };
    locks.push(await stage.finish(createApi<Lock>(module, context, "withLock")));
  }

  const stock = new FencedRow(1);
  let sold = 0;
  async function buy(fence?: number): Promise<void> {
    const withFence = fence === undefined ? "" : `, fence ${fence}`;
    const left = await stage.hold(`db.read(stock${withFence})`, () => stock.read(fence));
    if (left === 0) return;
    await stage.hold(`db.write(stock = ${left - 1}${withFence})`, () => {
      stock.write(left - 1, fence);
      sold++;
      return "OK";
    });
  }
  locks.forEach((lock, index) => void stage.act("AB"[index]!, () => lock.withLock("stock", buy)));

  const owners = new Map<string, string>();
  return {
    database: () => [`stock = ${stock.value}`, `sold = ${sold}`],
    onKeys(who, made, removed) {
      const owner = removed.map((key) => owners.get(key)).find((each) => each !== who);
      for (const key of made) owners.set(key, who);
      if (bug !== "foreign-release" || !owner || who === FAULT) return undefined;
      return { failed: true, text: { id: "races.foreignRelease", values: { who, owner } } };
    },
    async judge() {
      if (bug === "foreign-release") return { failed: false, text: { id: "races.ownRelease" } };
      const failed = sold > 1;
      return {
        failed,
        text: { id: failed ? "races.oversold" : "races.notOversold", values: { sold } },
      };
    },
  };
}

/** Two buyers want the last unit, each under the lock. */
export function lockRace(race: LockRace): Scenario {
  const { id, strategies, fault } = race;
  return { id, strategies, fault, setUp: (stage) => setUp(stage, race) };
}
