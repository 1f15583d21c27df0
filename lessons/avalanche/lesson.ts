import type { Lesson } from "cachedrill";
import { massExpiry } from "./mass-expiry.ts";
import { outage } from "./outage.ts";

export default { id: "avalanche", order: 3, experiments: [massExpiry, outage] } satisfies Lesson;
