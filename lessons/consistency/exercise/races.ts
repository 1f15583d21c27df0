import { defineTrial, type Trial } from "cachedrill";
import type { Twist } from "./queries.ts";
import { PARAMS, Shop } from "./shop.ts";

const [WRITER, RIVAL] = [1, 2];
const SLOW_COMMIT_MS = 320;
const MOMENT_MS = 50;
// An earlier read could fill the cache with the new row, and so hide the race.
const FIRST_LOOK_MS = 1600;
const LOOK_EVERY_MS = 500;
const LOOKS = 9;

/** Sets calls going. Those that it adds to `calls` are awaited in the end. */
type Scene = (shop: Shop, id: number, calls: Promise<unknown>[]) => void;

/** The write waits for a row lock, and `justBefore` runs as it goes ahead. */
function slowCommit(shop: Shop, justBefore: () => void = () => {}): Twist {
  return async (query) => {
    await shop.lab.sleep(SLOW_COMMIT_MS);
    justBefore();
    return query();
  };
}

const loneWrite: Scene = (shop, id, calls) => calls.push(shop.write(WRITER, id));

const writeDuringRead: Scene = (shop, id, calls) => {
  shop.queries.readTwists.push(
    shop.queries.lateReply("lateRead", () => loneWrite(shop, id, calls)),
  );
  calls.push(shop.read(RIVAL, id));
};

const readDuringWrite: Scene = (shop, id, calls) => {
  shop.queries.readTwists.push(shop.queries.lateReply("lateRead"));
  shop.queries.writeTwists.push(slowCommit(shop, () => calls.push(shop.read(RIVAL, id))));
  loneWrite(shop, id, calls);
};

const firstWriterHearsLast: Scene = (shop, id, calls) => {
  const overtake = (): unknown => calls.push(shop.write(RIVAL, id));
  shop.queries.writeTwists.push(shop.queries.lateReply("lateCommit", overtake));
  loneWrite(shop, id, calls);
};

const firstWriterCommitsLast: Scene = (shop, id, calls) => {
  shop.queries.writeTwists.push(slowCommit(shop));
  loneWrite(shop, id, calls);
  calls.push(shop.lab.sleep(MOMENT_MS).then(() => shop.write(RIVAL, id)));
};

const cutBeforeWrite: Scene = (shop, id, calls) => {
  shop.faulty = true;
  shop.queries.cutOff(WRITER);
  calls.push(shop.lab.sleep(MOMENT_MS).then(() => shop.write(WRITER, id)));
};

/** The scene, with the writer losing its connection this long after the commit. */
function cutAfter(delayMs: number, scene: Scene): Scene {
  return (shop, id, calls) => {
    shop.faulty = true;
    shop.queries.writeTwists.push(async (query, app) => {
      const row = await query();
      const cut = shop.lab.sleep(delayMs).then(() => shop.queries.cutOff(app));
      if (delayMs === 0) await cut;
      return row;
    });
    scene(shop, id, calls);
  };
}

/** However long the writer waits to clear up after a slow reader, that is when it is cut off. */
const cutAtCleanUp: Scene = (shop, id, calls) => {
  const { queries } = shop;
  shop.faulty = true;
  const lateRead = queries.lateReply("lateRead", () => loneWrite(shop, id, calls));
  queries.readTwists.push((query, app) =>
    lateRead(query, app).finally(() => queries.cutOffAtNextCommand(WRITER)),
  );
  calls.push(shop.read(RIVAL, id));
};

async function play(shop: Shop, goal: string, scene: Scene, isCached: boolean): Promise<void> {
  const { lab, queries, referee } = shop;
  const id = shop.rows.add();
  const calls: Promise<unknown>[] = [];
  queries.newScene();
  if (isCached) await shop.readEverywhere(id);
  await lab.sleep(MOMENT_MS);
  scene(shop, id, calls);
  await lab.sleep(FIRST_LOOK_MS);
  for (let look = 0; look < LOOKS; look++) {
    for (const { staleMs, event } of await shop.readEverywhere(id)) {
      // In whole looks, so that of several scenes that fail alike, the simplest is shown.
      const seconds = (Math.ceil(staleMs / LOOK_EVERY_MS) * LOOK_EVERY_MS) / 1000;
      referee.measure(goal, seconds, ...queries.story.slice(-4), event);
    }
    await lab.sleep(LOOK_EVERY_MS);
  }
  await Promise.all(calls);
  shop.faulty = false;
}

/** Plays each scene on a row that is cached, and on one that is not. */
function trialOf(goal: string, scenes: readonly Scene[]): Trial {
  return defineTrial({
    id: goal,
    params: PARAMS,
    async run(lab, referee) {
      const shop = await Shop.open(lab, referee);
      for (const scene of scenes) {
        for (const isCached of [true, false]) await play(shop, goal, scene, isCached);
      }
    },
  });
}

export const races = trialOf("races", [
  loneWrite,
  writeDuringRead,
  readDuringWrite,
  firstWriterHearsLast,
  firstWriterCommitsLast,
]);

export const lostDelete = trialOf("lost-delete", [
  cutAfter(0, loneWrite),
  cutBeforeWrite,
  cutAfter(0, writeDuringRead),
  cutAfter(MOMENT_MS, writeDuringRead),
  cutAtCleanUp,
]);
