import { CLI, Terminal } from "../scripts/terminal.ts";
import { type Figure, median, nodeMs } from "./measure.ts";

const RUNS = 21;

async function firstFrameMs(home: string): Promise<number> {
  const startMs = performance.now();
  await using terminal = new Terminal([], { env: { CACHEDRILL_HOME: home } });
  await terminal.writes("help");
  return performance.now() - startMs;
}

/** Each run is paired with a bare Node, so that both meet the same load. */
async function timesBareNode(measure: () => number | Promise<number>): Promise<number> {
  const ratios: number[] = [];
  for (let run = 0; run < RUNS; run++) ratios.push((await measure()) / nodeMs(["-e", "0"]));
  return median(ratios);
}

export default async function* startUp(folder: string): AsyncIterable<Figure> {
  const unit = "× node -e 0";
  for (const [line, atMost] of [
    ["--help", 2],
    ["list", 2],
    ["list --json", 2],
    ["rules"],
    ["show avalanche"],
  ] as const) {
    const value = await timesBareNode(() => nodeMs([CLI, ...line.split(" ")]));
    yield { name: line, value, unit, atMost };
  }
  yield {
    name: "first frame",
    value: await timesBareNode(() => firstFrameMs(folder)),
    unit,
    atMost: 7,
  };
}
