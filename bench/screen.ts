import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Terminal } from "../scripts/terminal.ts";
import { type Figure, median, preloading } from "./measure.ts";

const FRAME_START = "\x1b[?2026h";
const WATCH_MS = 8000;

export default async function* screen(folder: string): AsyncIterable<Figure> {
  const file = join(folder, "cpu");
  const probe = preloading(`
    import { writeFileSync } from "node:fs";
    process.on("SIGUSR2", () => {
      const { user, system } = process.threadCpuUsage();
      writeFileSync(${JSON.stringify(file)}, String((user + system) / 1000));
    });`);
  await using terminal = new Terminal(["learn", "avalanche/outage"], {
    columns: 120,
    rows: 40,
    env: { CACHEDRILL_HOME: folder, ...probe },
  });

  async function spent(): Promise<{ cpuMs: number; frames: number }> {
    terminal.pty.kill("SIGUSR2");
    await sleep(30);
    return {
      cpuMs: Number(readFileSync(file, "utf8")),
      frames: terminal.raw.split(FRAME_START).length,
    };
  }

  await terminal.sees("[Story]");
  terminal.type("\r\r");
  await terminal.sees(/ 3\.\d s ━/);
  const before = await spent();
  await sleep(WATCH_MS);
  const after = await spent();
  const value = (after.cpuMs - before.cpuMs) / (after.frames - before.frames);
  yield { name: "live frame at 120×40, CPU", value, unit: "ms", atMost: 10 };

  const echoes: number[] = [];
  for (const letter of "αβγδεζηθικλμνξοπρστυφ") {
    const startMs = performance.now();
    terminal.type(letter);
    await terminal.writes(letter);
    echoes.push(performance.now() - startMs);
    await sleep(130);
  }
  yield { name: "key to echo during a run", value: median(echoes), unit: "ms", atMost: 30 };
}
