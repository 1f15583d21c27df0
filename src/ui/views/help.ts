import { bold } from "../../text/style.ts";
import { sections, wrap } from "../../text/wrap.ts";
import { BINDINGS } from "../keys.ts";
import { LAB_COMMANDS, usageOf } from "../state/lab-commands.ts";
import { openRaceOf } from "../state/state.ts";
import { glossary } from "../widgets/glossary.ts";
import { type PageView, proseColumns, scrolled } from "./body.ts";

export const helpPage: PageView = (state, size) => {
  const { words } = state;
  const columns = proseColumns(size);
  // A race gives some keys other meanings, which only matter there.
  const keys = BINDINGS.filter(({ onlyInRace }) => !onlyInRace || openRaceOf(state)).map(
    ({ id, shown }) => [shown, words.say(`ui.keys.${id}.help`)] as const,
  );
  const commands = LAB_COMMANDS.map(
    (command) => [usageOf(command), words.say(`ui.commands.${command.id}`)] as const,
  );
  const lines = sections(
    wrap(words.say("ui.helpIntro"), columns),
    [bold(words.say("ui.titles.keys")), ...glossary(keys, columns)],
    [bold(words.say("ui.titles.commands")), ...glossary(commands, columns)],
  );
  return scrolled(lines, state, size);
};
