// Plays the start of a lesson in a real terminal and saves the screen for the README.
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { screenSvg } from "./screen-svg.ts";
import { Terminal } from "./terminal.ts";

using home = mkdtempDisposableSync(join(tmpdir(), "cachedrill-picture-"));
await using terminal = new Terminal(["learn", "avalanche/outage"], {
  columns: 100,
  rows: 28,
  env: { CACHEDRILL_HOME: home.path },
});
await terminal.sees("[Story]");
terminal.type("\r3");
await terminal.sees(/ 16\.\d s ━/);
terminal.type(" ");
await terminal.sees("paused");
terminal.type("dbsize\r");
await terminal.sees("(integer)");
writeFileSync(new URL("../docs/screen.svg", import.meta.url), screenSvg(terminal.emulator));
