import {
  existsSync,
  mkdirSync,
  readFileSync,
  type Stats,
  statSync,
  unwatchFile,
  watchFile,
  writeFileSync,
} from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import { dirname, join } from "node:path";
import { UserError } from "../../text/message.ts";
import { editorTypes, TYPES_FILE, TYPES_HEADING } from "./editor-types.ts";
import { exerciseFile } from "./files.ts";

const POLL_MS = 50;

export interface AnswerFile {
  readonly file: string;
  /** False if the learner's work was already there. */
  readonly created: boolean;
}

export function defaultAnswerFile(lesson: string): string {
  return join("cachedrill-exercises", `${lesson}.ts`);
}

function starterFor(lesson: string, file: string): string {
  const source = readFileSync(exerciseFile(lesson, "starter.ts"), "utf8");
  if (/\.m?ts$/i.test(file)) return `/// <reference path="./${TYPES_FILE}" />\n${source}`;
  // Or Node would tell the learner that its stripper is experimental.
  process.removeAllListeners("warning");
  // The stripper leaves spaces where the types were.
  const script = stripTypeScriptTypes(source).replace(/(?<=\S) {2,}| +$/gm, " ");
  return script.replace(/ +(?=[),;]|$)/gm, "").trimStart();
}

/** Keeps the types up to date, unless that file is somebody else's. */
function writeTypes(folder: string): void {
  const file = join(folder, TYPES_FILE);
  const types = editorTypes();
  const present = existsSync(file) ? readFileSync(file, "utf8") : TYPES_HEADING;
  if (present !== types && present.startsWith(TYPES_HEADING)) writeFileSync(file, types);
}

/** Writes the starter, with its types beside it. An answer that is already there is left alone. */
export function prepareAnswer(lesson: string, file = defaultAnswerFile(lesson)): AnswerFile {
  const notAFile = new UserError("grading.errors.notAFile", { file });
  if (!/\.m?[jt]s$/i.test(file)) throw notAFile;
  const created = !existsSync(file);
  if (!created && !statSync(file).isFile()) throw notAFile;
  try {
    mkdirSync(dirname(file), { recursive: true });
    if (created) writeFileSync(file, starterFor(lesson, file), { flag: "wx" });
    if (readFileSync(file, "utf8").includes(TYPES_FILE)) writeTypes(dirname(file));
  } catch (error) {
    const { code = String(error) } = error as NodeJS.ErrnoException;
    // An answer in a read-only folder can still be graded.
    if (created) throw new UserError("grading.errors.cannotWrite", { file, code });
  }
  return { file, created };
}

/**
 * Calls `onSave` after each save, until the result is called. It polls the path, which also sees a
 * save by rename, through a link, or from Windows into WSL.
 */
export function watchAnswer(file: string, onSave: () => void): () => void {
  // In the middle of a save by rename there may be no file.
  function listener(now: Stats): void {
    if (now.isFile()) onSave();
  }
  watchFile(file, { interval: POLL_MS }, listener);
  return () => unwatchFile(file, listener);
}
