import { Box, type Instance, render, Text, useApp, useCursor, useInput, usePaste } from "ink";
import { memo, type ReactNode, useEffect, useSyncExternalStore } from "react";
import type { Target } from "../course/lessons.ts";
import type { Settings } from "../course/settings.ts";
import type { Words } from "../course/words.ts";
import { paste, press } from "./input.ts";
import { keyNames } from "./key-names.ts";
import { goHome } from "./state/navigation.ts";
import { initialState } from "./state/state.ts";
import { Store } from "./state/store.ts";
import { trackProgress } from "./state/tracking.ts";
import { drawScreen } from "./views/screen.ts";

// Lines arrive already fitted, and a fixed size spares Ink from measuring them.
const Row = memo(({ line }: { line: string }): ReactNode => (
  <Box height={1}>
    <Text wrap="truncate">{line}</Text>
  </Box>
));

function App({ store }: { store: Store }): ReactNode {
  const state = useSyncExternalStore(store.subscribe, () => store.state);
  const { exit, suspendTerminal } = useApp();
  const { lines, cursor } = drawScreen(state);

  useCursor().setCursorPosition(cursor);
  useInput((input, key) => keyNames(input, key).forEach((name) => press(store, name)));
  usePaste((text) => paste(store, text));
  useEffect(() => store.setLender(suspendTerminal), [store, suspendTerminal]);
  useEffect(() => {
    if (!state.quitting) return;
    // Stops whatever would keep the process alive, such as watching the learner's file.
    goHome(store);
    exit();
  }, [state.quitting, store, exit]);

  return (
    <Box flexDirection="column">
      {lines.map((line, row) => (
        <Row key={row} line={line} />
      ))}
    </Box>
  );
}

export function openScreen(
  words: Words,
  settings: Settings,
  target?: Target,
  begin?: (store: Store) => void,
): Instance {
  const store = new Store(initialState(words, settings, target));
  const resize = (): void =>
    store.update({ size: { columns: process.stdout.columns, rows: process.stdout.rows } });
  resize();
  process.stdout.on("resize", resize);
  trackProgress(store);
  begin?.(store);
  return render(<App store={store} />, {
    alternateScreen: true,
    exitOnCtrlC: false,
    incrementalRendering: true,
    interactive: true,
    patchConsole: false,
    maxFps: 60,
  });
}
