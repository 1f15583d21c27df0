import { raceWords } from "../../course/races.ts";
import type { Words } from "../../course/words.ts";
import type { Position } from "../../lab/race/protocol.ts";
import { accent, bad, bold, dim, good } from "../../text/style.ts";
import { labelled, wrap } from "../../text/wrap.ts";
import { MOVE_KEYS } from "../keys.ts";
import type { State } from "../state/state.ts";
import { beside, exactly, type Size } from "../widgets/box.ts";
import { moveLines, stepLines, storeLines } from "../widgets/race.ts";
import { fit } from "../../text/width.ts";
import { indented, type PageView, still } from "./body.ts";
import { CODE_COLUMNS, codeBox } from "./code.ts";

const NARROWEST_RACE = 62;

function choiceLines({ moves, outcome }: Position, words: Words, columns: number): string[] {
  if (outcome) {
    const lead = outcome.failed
      ? good(bold(words.say("races.won")))
      : bold(words.say("races.lost"));
    return labelled(`${lead} `, words.tell(outcome.text), columns);
  }
  return moves.flatMap((move) => moveLines(bold(`[${MOVE_KEYS[move.who]}]`), move, words, columns));
}

function raceLines(state: State, size: Size): string[] {
  const { target, position, notice, failure } = state.race!;
  const words = raceWords(state.words, target);
  const columns = size.columns - 2;
  const head = [
    ...wrap(words.say("story"), columns),
    ...wrap(words.say("races.win", { win: words.say("win") }), columns, bold),
  ];
  if (failure) return indented([...head, "", ...wrap(words.tell(failure), columns, bad)]);
  if (!position) return indented(head);

  head.push(...storeLines(position, words, columns));
  const foot = [
    ...choiceLines(position, words, columns),
    ...(notice ? wrap(words.tell(notice), columns, accent) : []),
  ];
  const steps =
    position.steps.length > 0
      ? stepLines(position, words, columns)
      : [dim(words.say("races.nothingYet"))];
  const room = Math.max(1, size.rows - head.length - foot.length - 1);
  return indented([...head, ...steps.slice(-room), "", ...foot]);
}

export const racePage: PageView = (state, size) => {
  const columns = size.columns - CODE_COLUMNS;
  if (columns < NARROWEST_RACE) return still(raceLines(state, size));
  const left = exactly(raceLines(state, { ...size, columns }), size.rows).map((line) =>
    fit(line, columns),
  );
  return still(beside(left, codeBox(state, { ...size, columns: CODE_COLUMNS })));
};
