import {
  chmodSync,
  copyFileSync,
  existsSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exerciseFile } from "../../src/course/grading/files.ts";
import { isolated, json, openTerminal, scratchFile, scratchFolder } from "../support/cli.ts";

const SOLUTION = exerciseFile("breakdown", "solution.ts");
const TO_YOUR_TURN = "\x1b[Z\x1b[Z";

test("from the starter through a failing save to a passing one, kept for the next start", async () => {
  const [env, cwd] = [isolated(), scratchFolder()];
  const file = join(cwd, "cachedrill-exercises", "breakdown.ts");
  await using terminal = openTerminal("learn breakdown", { env, cwd });
  async function step(keys, expected) {
    terminal.type(keys);
    return terminal.sees(expected);
  }

  await terminal.sees("[Story]");
  await step(TO_YOUR_TURN, "write a starter");
  expect(existsSync(file)).toBe(false);
  await step("\r", "Not yet");
  expect(await step("2", "Hint 1 of")).not.toContain("Hint 2");
  await step("2", "Hint 2 of");
  await step("3", "One solution");
  await step("\r", "Hint 2 of");
  await step("\r", "Not yet");

  writeFileSync(file, "export default () => ({ async get() { return 42 }");
  await terminal.sees("Not graded");
  copyFileSync(SOLUTION, `${file}~`);
  renameSync(`${file}~`, file);
  await terminal.sees("Passed");

  await step("4", /yours[^]*Traffic/);
  await step("=", /yours +\d+ ✓/);
  terminal.type("\x03");
  expect((await terminal.exited).exitCode).toBe(0);

  await using again = openTerminal("", { env, cwd });
  expect(await again.sees("You stopped at “Your turn”")).toMatch(/▸ 2 Breakdown.*✓ passed/);
  again.type("\r");
  await again.sees("Passed");
  expect(readFileSync(file, "utf8")).toBe(readFileSync(SOLUTION, "utf8"));
});

test("the editor gets the terminal, and its save is graded", async () => {
  const editor = scratchFile(
    "editor",
    `#!/bin/sh\necho "editor here"; read line; cp "${SOLUTION}" "$1"\n`,
  );
  chmodSync(editor, 0o755);
  await using terminal = openTerminal("learn breakdown", {
    env: isolated({ EDITOR: editor }),
    cwd: scratchFolder(),
  });
  await terminal.sees("[Story]");
  terminal.type(`${TO_YOUR_TURN}1`);
  await terminal.sees("editor here");
  terminal.type("\r");
  expect(await terminal.sees("Passed")).toContain("[Your turn]");
});

test("a grade on the command line is kept too", async () => {
  const env = isolated();
  await json(["grade", "breakdown", SOLUTION], env);
  expect((await json("progress", env)).lessons[1].grade).toBe("pass");
});
