import type { Json } from "./contract.ts";

/** A row of the shop that the lessons share. Each revision has another price. */
export function product(id: number, revision = 0): Json {
  return { id, name: `Item ${id}`, cents: 500 + (id % 97) * 100 + revision };
}

/** Products with ids from `firstId` up. */
export function products(count: number, firstId = 1): [number, Json][] {
  return Array.from({ length: count }, (_, index) => [firstId + index, product(firstId + index)]);
}
