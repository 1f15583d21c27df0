// Runs out of attempts, and goes on without the lock.
import { setTimeout as sleep } from "node:timers/promises";
import { lockWith } from "../parts.ts";

export default lockWith({
  async wait(attempt) {
    for (let tries = 0; tries < 240 && !(await attempt()); tries++) await sleep(250);
  },
});
