import { bad, bold, dim } from "../../text/style.ts";
import { sections, wrap } from "../../text/wrap.ts";
import { type PageView, proseColumns, scrolled } from "./body.ts";

/** Stands in for a run or a comparison on the user's own Redis until they agree to it. */
export const consentPage: PageView = (state, size) => {
  const { words } = state;
  const { text, failure } = state.consent!;
  const columns = proseColumns(size);
  const lines = failure
    ? wrap(words.tell(failure), columns, bad)
    : text
      ? sections(
          ...text.map((message) => wrap(words.tell(message), columns)),
          wrap(words.say("ui.consent.question"), columns, bold),
        )
      : wrap(words.say("ui.consent.measuring"), columns, dim);
  return scrolled(["", ...lines], state, size);
};
