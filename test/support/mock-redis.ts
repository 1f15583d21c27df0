import { once } from "node:events";
import { connect } from "../../src/backends/client.ts";
import { createMockBackend } from "../../src/backends/mock/index.ts";
import { VirtualClock } from "../../src/lab/clock/virtual-clock.ts";
import { seededRandom } from "../../src/lab/random.ts";

/** A mock back end whose time passes only inside `settle` and `sleep`. */
export async function startMock(seed = 1) {
  const clock = new VirtualClock();
  clock.allowUntil(0);
  const backend = await createMockBackend(clock, seededRandom(seed, "mock"));
  const clients = [];
  const settle = (work) => clock.runDuring(work);

  return {
    clock,
    backend,
    settle,
    sleep: (ms) => settle(new Promise((resolve) => clock.at(clock.now() + ms, resolve))),

    /** A ready client. Its timers are real, so it would reconnect in wall time. */
    async connect(server, options = {}) {
      const redis = connect(() => server, { retryStrategy: null, ...options });
      clients.push(redis);
      await settle(once(redis, "ready"));
      return redis;
    },

    async [Symbol.asyncDispose]() {
      for (const redis of clients) redis.disconnect();
      await backend.close();
    },
  };
}

export async function infoField(redis, name) {
  return new RegExp(`^${name}:(.*)\r$`, "m").exec(await redis.info())?.[1];
}
