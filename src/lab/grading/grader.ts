import { resolve } from "node:path";
import { reasonOf } from "../../text/message.ts";
import { Child } from "../child.ts";
import { type Goal, judge } from "../goals.ts";
import type { Exercise } from "./exercise.ts";
import type { Grade, GradedGoal } from "./grade.ts";
import type { Findings, News, TrialOrder } from "./protocol.ts";
import { type Finding, isWorse } from "./referee.ts";

type Worst = Finding & { readonly trial: string };

function judged(goal: Goal, worst: Worst | undefined): GradedGoal {
  // A ceiling holds if nothing was seen against it. A floor must be shown to.
  const value = worst?.value ?? ("atMost" in goal ? 0 : undefined);
  const verdict = judge(goal, value === undefined ? {} : { [goal.metric]: value });
  if (verdict.met || !worst) return { ...verdict, evidence: [] };
  return { ...verdict, trial: worst.trial, evidence: worst.evidence };
}

/** Plays trials in a child process. It reads each file once, and is no use after an "error". */
export class Grader implements AsyncDisposable {
  readonly #news: News[] = [];
  readonly #child = new Child<TrialOrder, News>("grade-worker.js", {
    onNews: (news) => this.#news.push(news),
  });

  /** Stops after the first seed on which a goal is missed. Never settles once stopped. */
  async grade(
    exercise: Exercise & { readonly lesson: string },
    file: string,
    seeds: readonly number[],
  ): Promise<Grade> {
    const { lesson } = exercise;
    const worst = new Map<Goal, Worst>();
    const played: number[] = [];
    let goals: GradedGoal[] = [];
    const finish = (verdict: Grade["verdict"]): Grade => ({
      lesson,
      file,
      verdict,
      goals,
      seeds: played,
      refusals: verdict === "pass" ? [] : this.#news.filter((news) => "reply" in news),
      output: this.#news.flatMap((news) => ("line" in news ? [news.line] : [])),
      outputCut: this.#news.some((news) => "cut" in news),
    });

    for (const seed of seeds) {
      played.push(seed);
      for (const { id: trial } of exercise.trials) {
        let findings: Findings;
        try {
          findings = await this.#child.ask({ lesson, file: resolve(file), trial, seed });
        } catch (error) {
          return { ...finish("error"), goals: [], error: { reason: reasonOf(error), trial } };
        }
        for (const goal of exercise.goals) {
          const [found, earlier] = [findings.get(goal.id), worst.get(goal)];
          if (found && (!earlier || isWorse(goal, found.value, earlier.value))) {
            worst.set(goal, { ...found, trial });
          }
        }
      }
      goals = exercise.goals.map((goal) => judged(goal, worst.get(goal)));
      if (goals.some(({ met }) => !met)) return finish("fail");
    }
    return finish("pass");
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#child.stop();
  }
}
