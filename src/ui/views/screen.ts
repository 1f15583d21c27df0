import { clip } from "../../text/width.ts";
import { wrap } from "../../text/wrap.ts";
import { outputRows } from "../state/prompt.ts";
import { isAtHome, type Page, placeOf, type State } from "../state/state.ts";
import { exactly, type Size } from "../widgets/box.ts";
import { type Body, indented, type PageView } from "./body.ts";
import { footerLine, headerLines, promptLine } from "./chrome.ts";
import { codePage } from "./code.ts";
import { consentPage } from "./consent.ts";
import { runPage } from "./dashboard.ts";
import { comparePage, debriefPage, logPage, paramsPage, replyPage, rulesPage } from "./details.ts";
import { exercisePage, hintsPage, solutionPage } from "./exercise.ts";
import { helpPage } from "./help.ts";
import { homePage } from "./home.ts";
import { racePage } from "./race.ts";
import { predictPage, recapPage, storyPage } from "./steps.ts";
import { strategiesPage } from "./strategies.ts";

// Below this the panels lose their meaning. They are designed for 80×24.
const TOO_SMALL: Size = { columns: 60, rows: 16 };
const CHROME_ROWS = 4;

export const PAGES: Readonly<Record<Page, PageView>> = {
  home: homePage,
  story: storyPage,
  predict: predictPage,
  run: runPage,
  strategies: strategiesPage,
  exercise: exercisePage,
  hints: hintsPage,
  solution: solutionPage,
  recap: recapPage,
  debrief: debriefPage,
  code: codePage,
  compare: comparePage,
  rules: rulesPage,
  log: logPage,
  params: paramsPage,
  race: racePage,
  help: helpPage,
  reply: replyPage,
};

export interface Screen {
  readonly lines: readonly string[];
  readonly cursor?: { x: number; y: number };
}

function shownOutput(state: State): readonly string[] {
  return placeOf(state).page === "reply" ? [] : state.output.slice(-outputRows(state));
}

export function drawBody(state: State): Body {
  const columns = Math.max(TOO_SMALL.columns, state.size.columns);
  const rows = Math.max(TOO_SMALL.rows, state.size.rows) - CHROME_ROWS - shownOutput(state).length;
  const { page } = placeOf(state);
  // The dashboard needs every row. Text reads better set off from the header.
  const margin = page === "run" ? [] : [""];
  const view = state.consent?.page === page ? consentPage : PAGES[page];
  const { lines, reach } = view(state, { columns, rows: rows - margin.length });
  return { lines: exactly([...margin, ...lines], rows), reach };
}

/** The whole terminal, as one string a row. */
export function drawScreen(state: State): Screen {
  const { columns, rows } = state.size;
  if (columns < TOO_SMALL.columns || rows < TOO_SMALL.rows) {
    return {
      lines: exactly(wrap(state.words.say("ui.tooSmall", { columns, rows }), columns), rows),
    };
  }
  const body = drawBody(state);
  const prompt = isAtHome(state) ? undefined : promptLine(state);
  const lines = [
    ...headerLines(state),
    ...body.lines,
    ...indented(shownOutput(state)),
    prompt?.text ?? "",
    footerLine(state, body.reach),
  ];
  return {
    lines: lines.map((line) => clip(line, columns)),
    cursor: prompt && { x: prompt.column, y: rows - 2 },
  };
}
