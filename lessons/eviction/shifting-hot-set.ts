import { percent } from "cachedrill";
import { groupMeter, itemGroup, PRODUCTS, Shop, type ShopLab } from "./shop.ts";

const SHIFTS_AT = 0.25;
/** By then a policy has had half the run to adjust. */
const SETTLED_AT = 0.75;

/** A new catalogue replaces the old one, which nobody reads again. */
export async function shiftHotSet(lab: ShopLab): Promise<void> {
  const shop = await Shop.open(lab, {
    warm: true,
    budget: 0.75,
    idsOf: (rank, _from, to) => [1 + rank + (to > SHIFTS_AT ? PRODUCTS : 0)],
  });
  const before = { ...itemGroup("oldBestSellers", 1), useless: true };
  const after = itemGroup("newBestSellers", 1 + PRODUCTS);

  const { recorder, params } = lab;
  recorder.metric("oldKeysKept", () => before.kept);
  recorder.metric("lateHitPercent", () => {
    if (lab.now() < SETTLED_AT * lab.durationMs) return undefined;
    const late = shop.hits.slice(-Math.ceil((1 - SETTLED_AT) * params.rps * params.seconds));
    return percent(late.filter(Boolean).length, late.length);
  });

  await shop.serve(
    [before, after],
    () => [groupMeter(before), groupMeter(after)],
    () => lab.at(SHIFTS_AT * lab.durationMs, () => lab.event("shifted")),
  );
}
