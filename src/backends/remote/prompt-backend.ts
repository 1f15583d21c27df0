import type { Backend } from "../backend.ts";
import { reach } from "./locate.ts";
import { PromptRelay } from "./prompt-relay.ts";
import { borrowedServer } from "./server.ts";
import type { Remote } from "./url.ts";

/** The user's Redis as it is, for the prompt. What may be typed there is the prompt's to decide. */
export function createPromptBackend(remote: Remote): Backend {
  return {
    kind: "url",
    async start() {
      // Here a failure keeps its cause, which ioredis would report as a closed connection.
      (await reach(remote)).socket.destroy();
      return borrowedServer(() => new PromptRelay(remote));
    },
    close: async () => {},
  };
}
