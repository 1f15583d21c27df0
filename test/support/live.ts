import { Run } from "../../src/lab/run.ts";

const SPEED = 8;
const REACTION_MS = 200;

/** Plays a live run, calls `act` with it a moment after the event `cue`, and gives the result. */
export async function playLive(spec, cue, act) {
  const cued = Promise.withResolvers();
  const run = new Run(spec, {
    speed: SPEED,
    onSnapshot({ events, nowMs }) {
      if (events.some(({ id, timeMs }) => id === cue && nowMs > timeMs + REACTION_MS))
        cued.resolve();
    },
  });
  try {
    await Promise.race([cued.promise, run.result]);
    await act(run);
    run.pace(Infinity);
    return await run.result;
  } finally {
    await run.stop();
  }
}
