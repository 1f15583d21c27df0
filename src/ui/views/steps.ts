import { markdown } from "../../text/markdown.ts";
import { bad, bold, dim, plain } from "../../text/style.ts";
import { labelled, sections, wrap } from "../../text/wrap.ts";
import { lessonWords, placeOf } from "../state/state.ts";
import { pointer } from "../widgets/marks.ts";
import { indented, menu, type PageView, proseColumns, scrolled } from "./body.ts";
import { recapLines } from "./lesson-text.ts";

export const storyPage: PageView = (state, size) => {
  const columns = proseColumns(size);
  const problem = state.saveProblem ? wrap(state.words.tell(state.saveProblem), columns, bad) : [];
  return scrolled(
    sections(problem, markdown(lessonWords(state).say("story"), columns)),
    state,
    size,
  );
};

export const predictPage: PageView = (state, size) => {
  const words = lessonWords(state);
  const columns = proseColumns(size);
  const chosen = placeOf(state).position;
  const options = words.list("options");
  const lines = sections(
    [bold(words.say("name")), ...markdown(words.say("setup"), columns)],
    wrap(words.say("question"), columns, bold),
    options.flatMap((option, index) => {
      const lead = `${pointer(index === chosen)}${dim(String(index + 1))} `;
      return labelled(lead, option, columns, index === chosen ? bold : plain);
    }),
  );
  return menu(indented(lines), options.length);
};

export const recapPage: PageView = (state, size) =>
  scrolled(
    recapLines(state.target.lesson, state.words, proseColumns(size), state.marks),
    state,
    size,
  );
