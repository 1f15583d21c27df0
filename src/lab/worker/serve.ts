import { Worker } from "node:worker_threads";
import { real } from "../clock/real-time.ts";
import type { Order, Report, RunSpec, SandboxSpec } from "../protocol.ts";
import { explain } from "./failure.ts";
import { Host, type Playable, type World } from "./host.ts";
import { createWorld } from "./world.ts";

const REPORT_MS = 100;

const SANDBOX: Playable = {
  rules: [],
  goals: () => [],
  async run(lab) {
    await lab.startRedis();
    lab.begin(0);
  },
};

// A strategy in an endless loop would never hear that the app is gone. A thread still can.
const ORPHAN_WATCH = `setInterval(() => {
  if (process.ppid !== ${process.ppid}) setTimeout(() => process.kill(process.pid, "SIGKILL"), 1000);
}, 250)`;

function report(message: Report): void {
  process.send!(message, () => {});
}

/** The child process's side of a `Run`. */
export function serveRun(findExperiment: (spec: RunSpec) => Playable): void {
  let world: Promise<World> | undefined;
  let host: Promise<Host> | undefined;
  let strategyFile = "";

  async function start(spec: RunSpec | SandboxSpec, speed: number | undefined): Promise<Host> {
    if ("file" in spec) strategyFile = spec.file;
    const experiment = "lesson" in spec ? findExperiment(spec) : SANDBOX;
    world = createWorld(spec);
    const started = new Host(await world, spec, experiment, speed ?? Infinity);
    real.setInterval(() => {
      if (speed !== undefined && started.playing) {
        report({ type: "snapshot", snapshot: started.snapshot() });
      } else {
        report({ type: "alive", progress: started.progress });
      }
    }, REPORT_MS);
    void started.play().then((snapshot) => report({ type: "done", snapshot }));
    return started;
  }

  async function obey(order: Order): Promise<void> {
    if (order.type === "start") return void (host = start(order.spec, order.speed));
    const running = await host!;
    if (order.type === "pace") return running.pacer.setSpeed(order.speed);
    if (order.type === "fault") return running.fault(order.name);
    const reply = await running.command(order.args.map((bytes) => Buffer.from(bytes)));
    report({ type: "reply", reply });
    report({ type: "snapshot", snapshot: running.snapshot() });
  }

  async function shutDown(): Promise<void> {
    try {
      await (await world)?.backend.close();
    } finally {
      process.exit();
    }
  }

  const fail = (error: unknown): void =>
    report({ type: "failed", reason: explain(error, strategyFile) });

  process.on("message", (order: Order) => void obey(order));
  process.on("uncaughtException", fail).on("unhandledRejection", fail);
  process.once("disconnect", shutDown).once("SIGTERM", shutDown);
  new Worker(ORPHAN_WATCH, { eval: true }).unref();
}
