import { connect } from "../../backends/client.ts";
import { CommandChecker } from "../../rules/commands/index.ts";
import { UserError } from "../../text/message.ts";
import { Lab } from "../lab.ts";
import { CommandTap } from "../worker/command-tap.ts";
import type { World } from "../worker/host.ts";
import { serveParent, tellParent } from "../worker/parent.ts";
import { loadStrategy } from "../worker/strategy-loader.ts";
import { describeError } from "./describe.ts";
import type { Exercise } from "./exercise.ts";
import { guardProcess } from "./guard.ts";
import { captureOutput } from "./output.ts";
import type { Findings, TrialOrder } from "./protocol.ts";
import { Referee } from "./referee.ts";
import { refusalWatcher } from "./refusals.ts";
import { prepareWorlds } from "./worlds.ts";

const WARM_UP_LIMIT_SECONDS = 30;

const watchRefusals = refusalWatcher(tellParent);

/** No rule is a goal, so commands are not checked against any. */
class NoRules extends CommandChecker {
  override observe(): undefined {}
}

async function play(world: World, exercise: Exercise, order: TrialOrder): Promise<Findings> {
  const { clock } = world;
  const trial = exercise.trials.find(({ id }) => id === order.trial)!;
  const tap = new CommandTap(clock, new NoRules());
  const lab: Lab = new Lab(
    {
      ...world,
      connect,
      connectApp: (locate, options) => tap.attach(watchRefusals(connect(locate, options))),
      loadStrategy: () => clock.holdDuring(loadStrategy(order.file)),
      onBegin: () => {},
    },
    trial.params,
    order.seed,
  );
  clock.at(WARM_UP_LIMIT_SECONDS * 1000, () => {
    if (!lab.begun)
      throw new UserError("grading.errors.neverSettled", { seconds: WARM_UP_LIMIT_SECONDS });
  });
  const referee = new Referee(lab, exercise.goals);
  await trial.run(lab, referee);
  clock.allowUntil(-Infinity);
  return referee.findings;
}

/** The child process's side of a `Grader`. */
export function serveGrading(findExercise: (lesson: string) => Exercise): void {
  const worlds = prepareWorlds();
  let file = "";
  guardProcess();
  captureOutput(tellParent);
  serveParent<TrialOrder>({
    async obey(order) {
      file = order.file;
      const startWorld = await worlds;
      return play(await startWorld(order.seed), findExercise(order.lesson), order);
    },
    file: () => file,
    unhandled: (error) =>
      new UserError("grading.errors.unhandled", { detail: describeError(error) }),
  });
}
