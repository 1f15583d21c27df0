import { VirtualClock } from "../clock/virtual-clock.ts";
import { installVirtualGlobals } from "../clock/virtual-globals.ts";
import { WallClock } from "../clock/wall-clock.ts";
import type { SandboxSpec } from "../protocol.ts";
import { seededRandom } from "../random.ts";
import type { World } from "./host.ts";

/** A back end and the clock that it lives by. For the mock, this process's time turns virtual. */
export async function createWorld({ backend, seed }: SandboxSpec): Promise<World> {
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
