import type { Playthrough } from "./playthrough.ts";
import type { Exploration, Position } from "./protocol.ts";

const RETRIES = 1;
const MOST_SCHEDULES = 5000;
const MOST_MOVES = 80;

type Start = () => Promise<Playthrough>;

export async function play(start: Start, schedule: string): Promise<Position> {
  const race = await start();
  for (const who of schedule) {
    if (race.moves().some((move) => move.who === who)) await race.move(who);
  }
  return race.position();
}

/** Depth first. Running code cannot be copied, so each branch is played again from the start. */
export async function explore(start: Start): Promise<Exploration> {
  const schedules: { schedule: string; failed: boolean }[] = [];
  const branches = [""];
  let cutShort = false;

  for (let tried = 0; branches.length > 0 && tried < MOST_SCHEDULES; tried++) {
    const race = await start();
    for (const who of branches.pop()!) await race.move(who);
    while (!race.outcome && race.schedule.length < MOST_MOVES) {
      const [first, ...others] = race.distinctMoves(RETRIES);
      branches.push(...others.toReversed().map((who) => race.schedule + who));
      await race.move(first!);
    }
    if (race.outcome) schedules.push({ schedule: race.schedule, failed: race.outcome.failed });
    else cutShort = true;
  }

  const [shortest] = schedules
    .filter(({ failed }) => failed)
    .toSorted((a, b) => a.schedule.length - b.schedule.length);
  return {
    schedules,
    complete: branches.length === 0 && !cutShort,
    shortestFailure: shortest && (await play(start, shortest.schedule)),
  };
}
