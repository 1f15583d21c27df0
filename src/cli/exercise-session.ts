import { emitKeypressEvents, type Key } from "node:readline";
import { watchAnswer } from "../course/grading/answer-file.ts";
import { openEditor } from "../course/grading/editor.ts";
import type { Words } from "../course/words.ts";
import { stopAllChildren } from "../lab/child.ts";
import { reasonOf } from "../text/message.ts";
import { bad, dim, type Style } from "../text/style.ts";
import { wrap } from "../text/wrap.ts";
import { gradeLines, hintBlocks, solutionLines, taskLines } from "../ui/widgets/grade.ts";
import { gradeAndKeep } from "./grade-and-keep.ts";
import { printLines, textColumns } from "./output.ts";

/** `cachedrill exercise` in a terminal: a grade after each save, and a few keys. */
export class ExerciseSession {
  readonly #lesson: string;
  readonly #file: string;
  readonly #words: Words;
  readonly #left = Promise.withResolvers<void>();
  #grading = new AbortController();
  #hintsGiven = 0;
  #editing = false;

  constructor(lesson: string, file: string, words: Words) {
    this.#lesson = lesson;
    this.#file = file;
    this.#words = words;
  }

  /** Resolves when the learner leaves. */
  async run(): Promise<void> {
    const stopWatching = watchAnswer(this.#file, () => this.#grade());
    emitKeypressEvents(process.stdin);
    process.stdin.on("keypress", (_text, key: Key) => this.#press(key));
    process.stdin.on("end", this.#left.resolve);
    this.#holdKeys(true);
    this.#grade();
    try {
      await this.#left.promise;
    } finally {
      stopWatching();
      this.#grading.abort();
      this.#holdKeys(false);
      await stopAllChildren();
    }
  }

  #press({ name, ctrl }: Key): void {
    if (this.#editing) return;
    if (ctrl ? name === "c" || name === "d" : name === "q") return this.#left.resolve();
    if (ctrl) return;
    if (name === "e") void this.#edit();
    if (name === "g") this.#grade();
    if (name === "h") this.#show(this.#nextHint());
    if (name === "s") this.#show(solutionLines(this.#lesson, this.#words));
    if (name === "t") this.#show(taskLines(this.#lesson, this.#words, textColumns()));
  }

  /** A newer save replaces a grade in progress. */
  #grade(): void {
    if (this.#editing) return;
    this.#grading.abort();
    const { signal } = (this.#grading = new AbortController());
    printLines(["", ...this.#say("grading", dim)]);
    gradeAndKeep(this.#lesson, this.#file, this.#words, { signal }).then(
      (grade) =>
        signal.aborted || this.#show(gradeLines(grade, this.#words, textColumns(), Infinity)),
      (error: unknown) => signal.aborted || this.#left.reject(error),
    );
  }

  // Nothing is printed meanwhile, since the editor may be drawing on this terminal.
  async #edit(): Promise<void> {
    this.#editing = true;
    this.#grading.abort();
    this.#holdKeys(false);
    const failure = await openEditor(this.#file).catch(reasonOf);
    this.#editing = false;
    this.#holdKeys(true);
    if (failure) this.#show(wrap(this.#words.tell(failure), textColumns(), bad));
    else this.#grade();
  }

  #nextHint(): string[] {
    const hints = hintBlocks(this.#lesson, this.#words, textColumns());
    return hints[this.#hintsGiven++] ?? this.#say("noMoreHints");
  }

  #holdKeys(held: boolean): void {
    process.stdin.setRawMode(held);
    if (held) process.stdin.resume();
    else process.stdin.pause();
  }

  #say(id: string, style?: Style): string[] {
    const text = this.#words.say(`grading.exercise.${id}`, { file: this.#file });
    return wrap(text, textColumns(), style);
  }

  #show(lines: readonly string[]): void {
    printLines(["", ...lines, "", ...this.#say("keys", dim)]);
  }
}
