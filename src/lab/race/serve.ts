import { createMockBackend } from "../../backends/mock/index.ts";
import { installVirtualGlobals } from "../clock/virtual-globals.ts";
import { seededRandom } from "../random.ts";
import { serveParent } from "../worker/parent.ts";
import { loadStrategy } from "../worker/strategy-loader.ts";
import { explore, play } from "./explore.ts";
import { Playthrough } from "./playthrough.ts";
import type { RaceOrder, RaceSpec } from "./protocol.ts";
import type { Scenario } from "./scenario.ts";
import { actorsClock, Stage } from "./stage.ts";
import { SteppedClock } from "./stepped-clock.ts";

/** The child process's side of a `Race`. */
export function serveRace(findScenario: (id: string) => Scenario): void {
  const clock = new SteppedClock();
  let random = seededRandom(1, "race");
  let file = "";
  const mock = createMockBackend(clock, () => random());
  let lastOrder: Promise<unknown> = mock.then(() =>
    installVirtualGlobals(actorsClock(clock), () => random()),
  );

  // The same time and chance at every start, so that a schedule always plays out the same.
  async function start(spec: RaceSpec): Promise<Playthrough> {
    const backend = await mock;
    await backend.close();
    clock.reset();
    random = seededRandom(1, "race");
    file = spec.file;
    const stage = new Stage(clock, backend, () => loadStrategy(spec.file));
    return Playthrough.start(clock, stage, findScenario(spec.scenario));
  }

  serveParent<RaceOrder>({
    obey: (order) =>
      (lastOrder = lastOrder.then((): Promise<unknown> =>
        order.type === "play"
          ? play(() => start(order.spec), order.schedule)
          : explore(() => start(order.spec)),
      )),
    file: () => file,
  });
}
