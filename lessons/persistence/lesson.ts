import type { Lesson } from "cachedrill";
import { crash, powerLoss } from "./crash.ts";
import { flushallRescue } from "./rescue.ts";
import { rewrite } from "./rewrite.ts";

export default {
  id: "persistence",
  order: 6,
  experiments: [crash, powerLoss, rewrite, flushallRescue],
} satisfies Lesson;
