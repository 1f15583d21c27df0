import type { Grade, GradedGoal } from "../../lab/grading/grade.ts";
import { formatMetric } from "../../text/numbers.ts";
import { eventText } from "../result.ts";
import type { Words } from "../words.ts";
import { exerciseWords } from "./exercises.ts";

/** A path as a shell needs it. */
export function shellWord(path: string): string {
  const safe = path.startsWith("-") ? `./${path}` : path;
  return /^[\p{L}\p{N}_./-]+$/u.test(safe) ? safe : `'${safe.replaceAll("'", "'\\''")}'`;
}

export function replayCommand({ lesson, file, seeds }: Grade): string {
  return `cachedrill grade ${lesson} ${shellWord(file)} --seed ${seeds.at(-1)}`;
}

/** The figure against its limit. `words` are the exercise's. */
export function goalDetail({ metric, value, limit, bound }: GradedGoal, words: Words): string {
  return words.say(`bounds.${bound}`, {
    metric: words.say(`metrics.${metric}`),
    value: formatMetric(metric, value),
    limit: formatMetric(metric, limit),
  });
}

/** The JSON of `grade`, as docs/exercises.md describes it. */
export function gradeJson(grade: Grade, allWords: Words): object {
  const { lesson, file, verdict, seeds, error, refusals, output, outputCut } = grade;
  const words = exerciseWords(allWords, lesson);
  const goals = grade.goals.map((goal) => ({
    ...goal,
    text: words.say(`goals.${goal.id}`, { limit: goal.limit }),
    detail: goalDetail(goal, words),
    evidence: goal.evidence.map((event) => ({
      timeMs: event.timeMs,
      id: event.id,
      text: eventText(event, words),
    })),
  }));
  const failure = verdict === "pass" ? {} : { seed: seeds.at(-1), replay: replayCommand(grade) };
  const message = error && words.tell(error.reason);
  return { verdict, lesson, file, goals, seeds, ...failure, message, refusals, output, outputCut };
}
