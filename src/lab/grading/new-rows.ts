import type { Json } from "../cache/contract.ts";
import { product } from "../cache/products.ts";
import type { Table } from "../cache/table.ts";
import type { Lab } from "../lab.ts";
import { type Ask, asker } from "./ask.ts";
import type { Referee } from "./referee.ts";

/** Rows that a trial adds as it goes, so that no answer can have cached them beforehand. */
export interface NewRows {
  /** Gives the row's id. By default it is a product; with null there is no such row. */
  readonly add: (value?: Json) => number;
  /** As `asker`'s, but "no such row" is wrong for these rows, not merely stale. */
  readonly ask: Ask;
}

export function newRows(lab: Lab, table: Table, referee: Referee): NewRows {
  const ask = asker(lab, table, referee);
  let lastId = 0;
  return {
    add(value = product(lastId + 1)) {
      // Dated from the start of time, so that its absence is infinitely out of date.
      table.write(++lastId, value, -Infinity);
      return lastId;
    },
    async ask(...request) {
      const outcome = await ask(...request);
      if (outcome.staleMs < Infinity) return outcome;
      return { ...outcome, kind: "wrong", staleMs: 0, event: { ...outcome.event, id: "wrong" } };
    },
  };
}
