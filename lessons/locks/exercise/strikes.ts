import { defineTrial, type LabEvent, type LockWorker } from "cachedrill";
import { type Call, Drill, STUCK_MS } from "./drill.ts";

const STAGES = ["waiting", "selling", "releasing"] as const;
const COMMANDS_A_STAGE = 4;
const BRIEF_MS = 200;
const LATE_MS = 100_000;
const WATCH_MS = 60_000;
// Short, so that a successor whose own lease runs out is not taken for the sleeper's victim.
const LINGER_MS = 150;

/** Just after one command of a stage, or some time into the work. */
type Moment = { stage: (typeof STAGES)[number]; command: number } | { workedMs: number };

interface Victim {
  readonly call: Call;
  readonly struck: LabEvent;
  /** Lets its work end. */
  finish(): void;
}

/** Has worker 1 take a turn, and harms it at the moment. Undefined if the turn has no such moment. */
async function strike(
  drill: Drill,
  name: string,
  moment: Moment,
  harm: (worker: LockWorker) => string,
): Promise<Victim | undefined> {
  const { lab, crew } = drill;
  const hit = Promise.withResolvers<LabEvent>();
  const finished = Promise.withResolvers<void>();
  const act = (where: string, values: object): void => {
    call.excused = true;
    hit.resolve(drill.note(`${harm(call.worker)}.${where}`, call, values));
  };
  const call = drill.call(1, name, async () => {
    if ("workedMs" in moment) {
      await lab.sleep(moment.workedMs);
      act("working", {});
    } else {
      // Long enough for a renewal of any lease that is allowed.
      await drill.within(moment.stage === "selling" ? STUCK_MS : BRIEF_MS, finished.promise);
    }
    if (call.excused) await finished.promise;
  });
  let commands = 0;
  crew.onCommand = (worker) => {
    if (worker !== call.worker || !("stage" in moment) || worker.stage !== moment.stage) return;
    if (++commands === moment.command) act(moment.stage, { command: commands });
  };

  // A release that nobody awaits may come after the call has settled.
  const spared = call.settled.then(() => lab.sleep(BRIEF_MS));
  const struck = await drill.within(LATE_MS + STUCK_MS, Promise.race([hit.promise, spared]));
  crew.onCommand = () => {};
  return struck ? { call, struck, finish: finished.resolve } : undefined;
}

/** Strikes one turn after another, each at the next moment, until a goal is missed. */
async function strikeEverywhere(
  drill: Drill,
  workedMs: readonly number[],
  harm: (worker: LockWorker) => string,
  aftermath: (victim: Victim) => Promise<boolean>,
): Promise<boolean> {
  const series: Moment[][] = [
    ...STAGES.map((stage) =>
      Array.from({ length: COMMANDS_A_STAGE }, (_, index) => ({ stage, command: index + 1 })),
    ),
    workedMs.map((each) => ({ workedMs: each })),
  ];
  let turns = 0;
  for (const moments of series) {
    for (const moment of moments) {
      const victim = await strike(drill, `item-${++turns}`, moment, harm);
      if (!victim) break;
      if (!(await aftermath(victim))) return false;
    }
  }
  return true;
}

export const crashes = defineTrial({
  id: "crashes",
  params: {},
  async run(lab, referee) {
    const drill = await Drill.open(lab, referee, { tapped: true });
    const crash = ({ number }: LockWorker): string => {
      drill.crew.apps.crash(number);
      return "crashed";
    };
    await strikeEverywhere(drill, [BRIEF_MS, LATE_MS], crash, async ({ call, struck }) => {
      const restarted = new Promise((resolve) => (drill.crew.apps.onBoot = resolve));
      const heir = drill.call(2, call.name, () => lab.sleep(BRIEF_MS));
      await drill.within(WATCH_MS, Promise.race([heir.entered, heir.settled]));
      const last = heir.entry ?? heir.end ?? drill.note("stillWaiting", heir);
      referee.measure("crash", (last.timeMs - struck.timeMs) / 1000, struck, heir.asked, last);
      return Boolean(heir.entry && (await drill.within(WATCH_MS, restarted))) && drill.drain(heir);
    });
  },
});

function pause(worker: LockWorker): string {
  worker.state = "paused";
  return "pausedAt";
}

/** Lets the sleeper finish while `heir` is at work, and sees what that does to the heir's lock. */
async function wakeBeside(
  drill: Drill,
  sleeper: Victim,
  heir: Call,
  done: () => void,
): Promise<boolean> {
  const { lab, referee } = drill;
  const { name, worker } = sleeper.call;
  const knock = (number: number): Call => drill.call(number, name, () => lab.sleep(BRIEF_MS));
  await lab.sleep(LINGER_MS * (0.5 + lab.random(name)()));
  // If this one gets in at once, the lock was broken before the sleeper woke.
  const early = knock(3);
  await lab.sleep(LINGER_MS);

  const story = [sleeper.struck, heir.entry ?? heir.asked];
  if (worker.state === "paused") story.push(drill.note("resumed", sleeper.call));
  const { onOverlap } = drill;
  const harms: LabEvent[] = [];
  if (!early.entry) drill.onOverlap = (_entry, overlap) => harms.push(overlap);
  worker.resume();
  await lab.sleep(LINGER_MS);
  sleeper.finish();
  const finished = drill.note("sleeperFinished", sleeper.call);
  await lab.sleep(LINGER_MS);
  const late = knock(4);
  await lab.sleep(LINGER_MS);
  drill.onOverlap = onOverlap;
  done();

  const seen = lab.recorder.events.splice(0).filter(({ id }) => id.startsWith("foreign"));
  if (seen.length + harms.length === 0) return drill.drain(heir, early, late);
  // Within one process, or with a script that hides its key, only the overlap shows the harm.
  referee.count("own-lock", ...story, ...(seen.length > 0 ? seen : [finished, ...harms]));
  return false;
}

/** Another worker takes the lock during the pause. */
async function succeed(
  drill: Drill,
  sleeper: Victim,
  rival?: Call,
  done = Promise.withResolvers<void>(),
): Promise<boolean> {
  const heir = rival ?? drill.call(2, sleeper.call.name, () => done.promise);
  // A lock that never frees is for the crash trial to report.
  if (!(await drill.within(WATCH_MS, heir.entered))) return false;
  return wakeBeside(drill, sleeper, heir, done.resolve);
}

/** The heir asked in the same millisecond as the sleeper, which a clock cannot tell apart. */
async function pauseAfterTie(drill: Drill): Promise<boolean> {
  const turns = [1, 2].map((worker) => {
    const done = Promise.withResolvers<void>();
    return { done, call: drill.call(worker, "tie", () => done.promise) };
  });
  const first = Promise.withResolvers<Call>();
  drill.onEnter = first.resolve;
  const call = await drill.within(WATCH_MS, first.promise);
  if (!call) return false;
  if (turns[0]!.call !== call) turns.reverse();
  call.excused = true;
  const struck = drill.note(`${pause(call.worker)}.tie`, call);
  const sleeper = { call, struck, finish: turns[0]!.done.resolve };
  await drill.lab.sleep(LINGER_MS);
  // Both went in, which is for the rush to report.
  if (turns[1]!.call.entry) return false;
  return succeed(drill, sleeper, turns[1]!.call, turns[1]!.done);
}

/** The heir is another call in the sleeper's own process. */
async function pauseBeforeOwnCall(drill: Drill): Promise<boolean> {
  const sleeper = await strike(drill, "same-process", { workedMs: BRIEF_MS }, pause);
  if (!sleeper) return false;
  await drill.lab.sleep(WATCH_MS);
  sleeper.call.worker.resume();
  await drill.lab.sleep(LINGER_MS);
  const done = Promise.withResolvers<void>();
  const heir = drill.call(1, sleeper.call.name, () => done.promise);
  await drill.within(LINGER_MS, heir.entered);
  return wakeBeside(drill, sleeper, heir, done.resolve);
}

export const pauses = defineTrial({
  id: "pauses",
  params: {},
  async run(lab, referee) {
    const drill = await Drill.open(lab, referee, { tapped: true });
    const isSound = await strikeEverywhere(drill, [BRIEF_MS], pause, (sleeper) =>
      succeed(drill, sleeper),
    );
    if (isSound && (await pauseAfterTie(drill))) await pauseBeforeOwnCall(drill);
  },
});
