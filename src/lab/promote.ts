import type { Server } from "../backends/backend.ts";
import type { Lab } from "./lab.ts";

/** Makes the replica the primary. Clients follow when they next reconnect. */
export async function promote(lab: Lab, replica: Server): Promise<void> {
  const redis = lab.equipment.connect(() => replica);
  await redis.replicaof("NO", "ONE");
  redis.disconnect();
  lab.primary = replica;
}
