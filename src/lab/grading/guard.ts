import { Worker } from "node:worker_threads";
import { ALARM } from "../child.ts";
import { real } from "../clock/real-time.ts";

const LOOK_MS = 50;
const STUCK_CPU_MS = 1500;
const MOST_MEGABYTES = 512;

// A thread, since the main one may never yield again. It counts processor time, so a busy machine
// is not taken for a hang.
const WATCH = `
  const { writeSync } = require("node:fs");
  const { workerData: pulse } = require("node:worker_threads");
  const cpuMs = ({ user, system } = process.cpuUsage()) => (user + system) / 1000;
  let aliveAtMs = cpuMs();
  function raise(id, values) {
    clearInterval(watch);
    writeSync(2, ${JSON.stringify(ALARM)} + JSON.stringify({ id, values }) + "\\n");
  }
  const watch = setInterval(() => {
    if (Atomics.exchange(pulse, 0, 0)) aliveAtMs = cpuMs();
    if (process.memoryUsage.rss() > ${MOST_MEGABYTES} * 2 ** 20) {
      raise("grading.errors.memory", { megabytes: ${MOST_MEGABYTES} });
    } else if (cpuMs() - aliveAtMs > ${STUCK_CPU_MS}) {
      raise("grading.errors.stuck", { seconds: ${STUCK_CPU_MS / 1000} });
    }
  }, ${LOOK_MS});`;

/** Has this process stopped for an endless loop or runaway memory, sooner than a run would be. */
export function guardProcess(): void {
  const pulse = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  real.setInterval(() => Atomics.store(pulse, 0, 1), LOOK_MS);
  new Worker(WATCH, { eval: true, workerData: pulse }).unref();
}
