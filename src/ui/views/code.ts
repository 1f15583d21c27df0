import { readFileSync } from "node:fs";
import { strategyFile } from "../../course/settings.ts";
import { highlight } from "../../text/highlight.ts";
import { bold, dim } from "../../text/style.ts";
import { type State, strategyInView } from "../state/state.ts";
import { box, inside, type Size } from "../widgets/box.ts";
import { type PageView, scrolled } from "./body.ts";

/** Strategy files are formatted to fit in a box this wide. */
export const CODE_COLUMNS = 78;

const highlighted = new Map<string, string[]>();

/** The very file that runs. */
function sourceOf(state: State): { title: string; lines: string[] } {
  const { id } = state.target.lesson;
  const strategy = strategyInView(state);
  const lines = highlighted.getOrInsertComputed(strategyFile(id, strategy), (file) =>
    highlight(readFileSync(file, "utf8")),
  );
  return { title: `lessons/${id}/strategies/${strategy}.ts`, lines };
}

export function codeBox(state: State, size: Size): string[] {
  const { title, lines } = sourceOf(state);
  const { rows } = inside(size);
  const more = dim(state.words.say("ui.moreCode", { count: lines.length - rows + 1 }));
  return box(title, lines.length > rows ? lines.with(rows - 1, more) : lines, size);
}

export const codePage: PageView = (state, size) => {
  const { title, lines } = sourceOf(state);
  const numbered = lines.map((line, index) => `${dim(String(index + 1).padStart(3))} ${line}`);
  return scrolled([bold(title), ...numbered], state, size);
};
