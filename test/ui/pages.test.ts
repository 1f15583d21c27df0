import { describe, expect, test } from "vitest";
import { findTarget, LESSONS } from "../../src/course/lessons.ts";
import { DEFAULT_SETTINGS } from "../../src/course/settings.ts";
import { loadWords } from "../../src/course/words.ts";
import { widthOf } from "../../src/text/width.ts";
import { initialState } from "../../src/ui/state/state.ts";
import { drawScreen, PAGES } from "../../src/ui/views/screen.ts";
import { resultOf, specOf } from "../support/runs.ts";

const SIZES = [
  { columns: 80, rows: 24 },
  { columns: 140, rows: 40 },
  { columns: 200, rows: 60 },
];
const TARGETS = LESSONS.flatMap(({ id, experiments }) =>
  experiments.map((each) => `${id}/${each.id}`),
);

async function* statesOf(name, language) {
  const target = findTarget(name);
  const [strategy] = target.experiment.strategies;
  const result = { spec: specOf(name, strategy), snapshot: await resultOf(name, strategy) };
  const results = target.experiment.strategies.map((id) => ({ ...result, spec: specOf(name, id) }));
  const state = {
    ...initialState(await loadWords(language), DEFAULT_SETTINGS, target),
    guesses: { [name]: 0 },
    comparison: { progress: 1, results },
  };
  for (const page of Object.keys(PAGES)) {
    const positions = page === "strategies" ? target.experiment.strategies.keys() : [0];
    for (const position of positions) {
      for (const finished of page === "run" ? [false, true] : [true]) {
        yield {
          ...state,
          run: { ...result, finished, paused: !finished },
          places: [{ page, position }],
        };
      }
    }
  }
}

describe.for(TARGETS)("%s", (name) => {
  test.for(["en", "zh"])("no page is clipped or has an open slot in %s", async (language) => {
    for await (const state of statesOf(name, language)) {
      for (const size of SIZES) {
        const { lines } = drawScreen({ ...state, size });
        const flawed = lines.filter(
          (line) =>
            widthOf(line) > size.columns ||
            /(?<![ …(])…(?!…)|(?<![$:])\{\w+\}|undefined(?![ ;,)])|NaN/.test(line),
        );
        expect(lines).toHaveLength(size.rows);
        expect(flawed, `${state.places[0].page} at ${size.columns}`).toEqual([]);
      }
    }
  });
});

test("every page can be drawn at any size", async () => {
  for await (const state of statesOf("avalanche/outage", "zh")) {
    for (const [columns, rows] of [
      [1, 1],
      [59, 30],
      [60, 16],
      [79, 23],
      [121, 17],
      [400, 100],
    ]) {
      const { lines } = drawScreen({ ...state, size: { columns, rows } });
      expect(lines).toHaveLength(rows);
      expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(Math.max(2, columns));
    }
  }
});
