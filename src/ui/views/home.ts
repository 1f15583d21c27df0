import { LESSONS } from "../../course/lessons.ts";
import { accent, bold, dim, plain } from "../../text/style.ts";
import { fit, widest } from "../../text/width.ts";
import { sections, wrap } from "../../text/wrap.ts";
import { placeOf } from "../state/state.ts";
import { pointer } from "../widgets/marks.ts";
import { around, indented, menu, type PageView, proseColumns } from "./body.ts";

export const homePage: PageView = (state, size) => {
  const { words } = state;
  const chosen = placeOf(state).position;
  const columns = proseColumns(size);
  const about = LESSONS.map(({ id }) => words.about(id));
  const titleWidth = widest(about.map((each) => each.say("title"))) + 2;
  const rows = about.map((each, index) => {
    const title = (index === chosen ? bold : plain)(fit(each.say("title"), titleWidth));
    return `${pointer(index === chosen)}${dim(String(index + 1))} ${title}${dim(each.say("term"))}`;
  });

  const lesson = LESSONS[chosen]!;
  const intro = wrap(words.say("ui.home.intro"), columns);
  const detail = [
    ...wrap(about[chosen]!.say("summary"), columns),
    ...wrap(lesson.experiments.map(({ id }) => id).join(" · "), columns, accent),
  ];
  const list = around(rows, chosen, size.rows - intro.length - detail.length - 2);
  return menu(indented(sections(intro, list, detail)), LESSONS.length);
};
