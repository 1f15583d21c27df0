import { UserError } from "../../text/message.ts";
import { VirtualClock } from "../clock/virtual-clock.ts";
import { installVirtualGlobals } from "../clock/virtual-globals.ts";
import { WallClock } from "../clock/wall-clock.ts";
import type { RunSpec, SandboxSpec } from "../protocol.ts";
import { seededRandom } from "../random.ts";
import type { World } from "./host.ts";

/** A back end and the clock that it lives by. For the mock, this process's time turns virtual. */
export async function createWorld(spec: RunSpec | SandboxSpec): Promise<World> {
  const { backend, remote, seed } = spec;
  if (backend === "url") {
    if (!remote) throw new UserError("errors.urlBackend");
    if ("lesson" in spec) throw new UserError("remote.noConsent");
    const { createPromptBackend } = await import("../../backends/remote/index.ts");
    return { clock: new WallClock(), backend: createPromptBackend(remote) };
  }
  if (backend === "local") {
    const { createLocalBackend } = await import("../../backends/local/index.ts");
    return { clock: new WallClock(), backend: await createLocalBackend() };
  }
  const { createMockBackend } = await import("../../backends/mock/index.ts");
  const clock = new VirtualClock();
  const mock = await clock.holdDuring(createMockBackend(clock, seededRandom(seed, "redis")));
  installVirtualGlobals(clock, seededRandom(seed, "apps"));
  return { clock, backend: mock };
}
