import { LESSONS, type Target } from "../../course/lessons.ts";
import type { Step } from "../../course/steps.ts";
import type { Words } from "../../course/words.ts";
import { accent, bad, bold, dim, plain } from "../../text/style.ts";
import { fit, widest } from "../../text/width.ts";
import { sections, wrap } from "../../text/wrap.ts";
import { placeToResume } from "../state/navigation.ts";
import { placeOf } from "../state/state.ts";
import { pointer } from "../widgets/marks.ts";
import { stepDots } from "../widgets/progress.ts";
import { around, indented, menu, type PageView, proseColumns } from "./body.ts";

function resumeText({ step, experiment }: Target & { step: Step }, words: Words): string {
  return words.say("progress.resume", {
    step: words.say(`ui.steps.${step}`),
    experiment: experiment.id,
  });
}

export const homePage: PageView = (state, size) => {
  const { words } = state;
  const chosen = placeOf(state).position;
  const columns = proseColumns(size);
  const about = LESSONS.map(({ id }) => words.about(id));
  const titleWidth = widest(about.map((each) => each.say("title"))) + 2;
  const termWidth = widest(about.map((each) => each.say("term"))) + 2;
  const rows = about.map((each, index) => {
    const title = (index === chosen ? bold : plain)(fit(each.say("title"), titleWidth));
    const term = dim(fit(each.say("term"), termWidth));
    const dots = stepDots(LESSONS[index]!, state.marks, words);
    return `${pointer(index === chosen)}${dim(String(index + 1))} ${title}${term}${dots}`;
  });

  const lesson = LESSONS[chosen]!;
  const intro = wrap(words.say("ui.home.intro"), columns);
  const place = placeToResume(state, lesson);
  const detail = [
    ...wrap(about[chosen]!.say("summary"), columns),
    ...wrap(lesson.experiments.map(({ id }) => id).join(" · "), columns, accent),
    ...(place ? wrap(resumeText(place, words), columns, bold) : []),
    ...(state.saveProblem ? wrap(words.tell(state.saveProblem), columns, bad) : []),
  ];
  const list = around(rows, chosen, size.rows - intro.length - detail.length - 2);
  return menu(indented(sections(intro, list, detail)), LESSONS.length);
};
