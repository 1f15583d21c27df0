import { accessSync, constants, existsSync } from "node:fs";
import { dirname } from "node:path";
import { findServer } from "../backends/local/find-server.ts";
import type { BackendKind } from "../backends/backend.ts";
import { homeFolder } from "../course/home.ts";
import type { Words } from "../course/words.ts";
import { Run } from "../lab/run.ts";
import { type Message, reasonOf, type Values } from "../text/message.ts";
import { fit } from "../text/width.ts";
import { labelled } from "../text/wrap.ts";
import { SMALLEST_SCREEN } from "../ui/widgets/box.ts";
import { mark } from "../ui/widgets/marks.ts";
import { cleanUpOnSignals } from "./interrupts.ts";
import type { Options } from "./options.ts";
import { printJson, printLines, textColumns } from "./output.ts";

interface Check {
  readonly id: string;
  readonly ok: boolean;
  readonly detail: Message;
}

function check(id: string, ok: boolean, values?: Values): Check {
  return { id, ok, detail: { id: `cli.doctor.${id}.${ok ? "ok" : "bad"}`, values } };
}

/** Starts the back end as a lesson would, and sends it a script, which needs the most. */
async function checkBackend(backend: BackendKind, values?: Values): Promise<Check> {
  await using run = new Run({ backend, seed: 1 }, { speed: 1 });
  try {
    await run.result;
    const reply = await run.command(["EVAL", "return 1", "0"].map((arg) => Buffer.from(arg)));
    return check(backend, reply === 1, values);
  } catch (error) {
    return { id: backend, ok: false, detail: reasonOf(error) };
  }
}

function checkTerminal(): Check {
  const { columns = 0, rows = 0 } =
    [process.stdout, process.stderr].find(({ isTTY }) => isTTY) ?? {};
  const roomy = columns >= SMALLEST_SCREEN.columns && rows >= SMALLEST_SCREEN.rows;
  return check("terminal", roomy, { columns, rows });
}

function checkHome(): Check {
  const folder = homeFolder();
  let existing = folder;
  while (!existsSync(existing)) existing = dirname(existing);
  try {
    accessSync(`${existing}/.`, constants.W_OK);
    return check("home", true, { folder });
  } catch {
    return check("home", false, { folder });
  }
}

export default async function doctor(words: Words, options: Options): Promise<void> {
  cleanUpOnSignals(() => {});
  const checks = [
    check("node", parseInt(process.versions.node) >= 26, { version: process.versions.node }),
    checkTerminal(),
    checkHome(),
    await checkBackend("mock"),
    await checkBackend("local", { ...(await findServer()) }),
  ];
  const told = checks.map((each) => ({ ...each, detail: words.tell(each.detail) }));
  if (options.json) return printJson(told);
  printLines(
    told.flatMap(({ id, ok, detail }) =>
      labelled(`${mark(ok)} ${fit(id, 10)}`, detail, textColumns()),
    ),
  );
}
