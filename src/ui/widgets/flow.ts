import type { Words } from "../../course/words.ts";
import type { Metrics } from "../../lab/goals.ts";
import type { Flow } from "../../lab/picture.ts";
import { formatMetric } from "../../text/numbers.ts";
import { bad, bold, dim, good, plain } from "../../text/style.ts";
import { fit, widthOf } from "../../text/width.ts";
import { pack } from "../../text/wrap.ts";
import { box, inside, rule } from "./box.ts";

const SHORTEST_ARROW = 4;

const ROWS = 5;

export function counterList(names: readonly string[], metrics: Metrics, words: Words): string[] {
  return names.map(
    (name) => `${dim(words.say(`metrics.${name}`))} ${formatMetric(name, metrics[name])}`,
  );
}

export function flowBox(flow: Flow, metrics: Metrics, words: Words, width: number): string[] {
  const size = { columns: width, rows: ROWS };
  const { columns } = inside(size);
  const totalShare = flow.nodes.reduce((sum, { share }) => sum + share, 0);
  let names = "";
  let states = "";
  flow.nodes.forEach((node, index) => {
    const own = Math.floor((columns * node.share) / totalShare);
    const name = (node.tone === "bad" ? bad("✗ ") : "") + bold(words.tell(node.name));
    const arrow = rule(Math.max(SHORTEST_ARROW, own - widthOf(name)) - 3);
    names += index === flow.nodes.length - 1 ? name : fit(`${name} ${dim(`${arrow}▸`)} `, own);
    states += fit({ bad, good, plain }[node.tone](words.tell(node.state)), own);
  });
  const counters = pack(counterList(flow.counters, metrics, words), columns);
  return box(words.say("flow.title"), [names, states, ...counters], size);
}
