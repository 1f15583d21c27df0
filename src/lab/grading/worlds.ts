import type { Backend, Clock } from "../../backends/backend.ts";
import { createMockBackend } from "../../backends/mock/index.ts";
import { UserError } from "../../text/message.ts";
import { real } from "../clock/real-time.ts";
import { VirtualClock } from "../clock/virtual-clock.ts";
import { installVirtualGlobals } from "../clock/virtual-globals.ts";
import { seededRandom } from "../random.ts";
import type { World } from "../worker/host.ts";

// Many times what a trial needs. Counted, not timed, so that every machine gives the same verdict.
const MOST_ACTIONS = 600_000;

/** A clock that gives up on code that polls without pause, which would take minutes to simulate. */
class RationedClock extends VirtualClock {
  #actions = 0;

  override at(timeMs: number, action: () => void): void {
    super.at(timeMs, ++this.#actions === MOST_ACTIONS ? giveUp : action);
  }
}

function giveUp(): never {
  throw new UserError("grading.errors.tooBusy");
}

/** Turns this process's time virtual. Each call of the result ends one world and starts another. */
export async function prepareWorlds(): Promise<(seed: number) => Promise<World>> {
  let clock = new RationedClock();
  let redisRandom = Math.random;
  let appsRandom = Math.random;
  const current: Clock = {
    epochMs: clock.epochMs,
    now: () => clock.now(),
    at: (timeMs, action) => clock.at(timeMs, action),
  };
  const backend: Backend = await createMockBackend(current, () => redisRandom());
  installVirtualGlobals(current, () => appsRandom());

  return async (seed) => {
    clock.allowUntil(-Infinity);
    await backend.close();
    // Whatever the old world still schedules must land on its own, stopped, clock.
    await new Promise((resolve) => real.setImmediate(resolve));
    clock = new RationedClock();
    redisRandom = seededRandom(seed, "redis");
    appsRandom = seededRandom(seed, "apps");
    return { clock, backend };
  };
}
