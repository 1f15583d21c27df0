import { error } from "../protocol/errors.ts";
import { toIndex } from "../protocol/integers.ts";
import type { Handlers } from "./handler.ts";
import { millisecondsTimeout } from "./timeouts.ts";

export const waitCommands: Handlers = {
  wait(session, [count, timeout]) {
    const { link, replicas } = session.instance;
    if (link) {
      throw error(
        "WAIT cannot be used with replica instances. Please also note that since Redis 4.0 if a replica is configured to be writable (which is not the default) writes to replicas are just local and are not propagated.",
      );
    }
    const wanted = toIndex(count);
    const timeoutMs = millisecondsTimeout(timeout);
    const { writesSeen } = session;
    const holding = (): number => replicas.countHolding(writesSeen);
    if (holding() >= wanted || session.atomically) return holding();
    replicas.askForProgress();
    return session.block({
      keys: [],
      timeoutMs,
      onProgress: () => (holding() >= wanted ? holding() : undefined),
      onTimeout: holding,
    });
  },
};
